package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Drawer;
import dev.ritualist.rules.world.Overrides;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Dcs;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.HouseRule;
import dev.ritualist.systems.sf1e.game.Offer;
import dev.ritualist.systems.sf1e.game.Waiver;
import dev.ritualist.systems.sf1e.party.RestKind;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.systems.sf1e.spell.AddSpell;
import dev.ritualist.systems.sf1e.spell.GiveSpellSource;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    /** All of a casting that a tool goes by. Only a step that is half settled holds anyone. */
    private record UnderWay(
            String leader,
            Dcs dcs,
            @Nullable Wound wound,
            @Nullable Offer offer) {}

    private record Stage(Game backdrop, @Nullable UnderWay ritual) {}

    private Tools() {}

    /** No tool goes by the clock, or by how far the ritual has got. */
    public static List<Drawer<Game>> of(Game game) {
        Game backdrop = game.backdrop();
        Stage stage = new Stage(backdrop, game.isCasting() ? underWay(game.casting()) : null);
        return List.of(
                new Drawer<>(stage, () -> forTheMoment(game)),
                new Drawer<>(backdrop, () -> Copy.joined(gifts(game), Overrides.everyday(game))),
                new Drawer<>(stage, () -> Overrides.removal(game)));
    }

    private static UnderWay underWay(Casting casting) {
        return new UnderWay(
                casting.leader(),
                casting.dcs(),
                casting.round().wound(),
                casting.round().offer());
    }

    private static List<Command<Game>> forTheMoment(Game game) {
        if (game.isCasting()) {
            return List.of(
                    new SetResult(true),
                    new ChangeDc(Dcs.Kind.SKILL, game.casting().dcs().skill()),
                    new Waive(Waiver.COST, null, false));
        }
        List<Command<Game>> tools = new ArrayList<>();
        tools.add(new Waive(Waiver.COST, firstRitual(game), false));
        if (game.plays(HouseRule.PREPARED_CASTING)) {
            GiveSpellSource.suggested(game).ifPresent(tools::add);
        }
        tools.add(new RestParty(RestKind.NIGHT));
        return tools;
    }

    private static List<Command<Game>> gifts(Game game) {
        if (game.party().isEmpty()) {
            return List.of();
        }
        String first = game.party().keySet().iterator().next();
        return List.of(new GiveCredits(first, 1_000), new GrantScript(first, firstRitual(game), null, false));
    }

    private static String firstRitual(Game game) {
        return game.library().entries().iterator().next().id();
    }
}
