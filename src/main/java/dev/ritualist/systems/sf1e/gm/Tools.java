package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.world.Overrides;
import dev.ritualist.systems.sf1e.game.Dcs;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.HouseRule;
import dev.ritualist.systems.sf1e.game.Waiver;
import dev.ritualist.systems.sf1e.party.RestKind;
import dev.ritualist.systems.sf1e.spell.AddSpell;
import dev.ritualist.systems.sf1e.spell.GiveSpellSource;
import java.util.ArrayList;
import java.util.List;

/** The GM's overrides with their defaults: this game's own, and then those of every game. */
public final class Tools {
    public static final List<Class<?>> COMMANDS = List.of(
            AddRitual.class,
            AddSpell.class,
            GiveSpellSource.class,
            GiveCredits.class,
            GrantScript.class,
            SetResult.class,
            ChangeDc.class,
            Waive.class,
            RestParty.class);

    private Tools() {}

    public static List<Command<Game>> of(Game game) {
        List<Command<Game>> tools = new ArrayList<>();
        String ritual = game.library().entries().iterator().next().id();
        if (game.isCasting()) {
            tools.add(new SetResult(true));
            tools.add(new ChangeDc(Dcs.Kind.SKILL, game.casting().dcs().skill()));
        }
        tools.add(new Waive(Waiver.COST, game.isCasting() ? null : ritual, false));
        game.party().keySet().stream()
                .findFirst()
                .ifPresent(first -> tools.addAll(
                        List.of(new GiveCredits(first, 1_000), new GrantScript(first, ritual, null, false))));
        if (game.plays(HouseRule.PREPARED_CASTING) && !game.isCasting()) {
            GiveSpellSource.suggested(game).ifPresent(tools::add);
        }
        tools.add(new RestParty(RestKind.NIGHT));
        return Overrides.after(tools, game);
    }
}
