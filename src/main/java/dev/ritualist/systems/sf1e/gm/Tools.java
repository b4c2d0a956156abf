package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.world.Overrides;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Dcs;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.HouseRule;
import dev.ritualist.systems.sf1e.game.Ledger;
import dev.ritualist.systems.sf1e.game.Progress;
import dev.ritualist.systems.sf1e.game.Round;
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

    private static final Round ANY_ROUND = Round.fresh(1);
    private static final Progress ANY_STEP = Progress.at(1);
    private static final Ledger ANY_LEDGER = Ledger.opened(0);

    private Tools() {}

    /** No tool goes by the clock, or by how far the ritual has got. Only a step that is half settled holds anyone. */
    public static Game basis(Game game) {
        if (game.latest() == null) {
            return game.at(0);
        }
        Casting casting = game.casting();
        Round round = casting.round().wound() == null && casting.round().offer() == null ? ANY_ROUND : casting.round();
        Ledger ledger = game.isCasting() ? ANY_LEDGER : casting.ledger();
        return game.at(0)
                .withCasting(new Casting(casting.rite(), casting.dcs(), casting.circle(), ANY_STEP, round, ledger));
    }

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
