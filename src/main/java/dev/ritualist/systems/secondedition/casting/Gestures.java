package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.check.Ailment;
import dev.ritualist.systems.secondedition.check.Degrees;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.points.Fatigue;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.List;

/** What casting asks of the body and the mind. */
public final class Gestures {
    private Gestures() {}

    public static void require(Game game, Cast cast) {
        Creature who = game.member(cast.caster());
        Require.that(Health.battleForm(game, who).isEmpty(), "cannot-act", "A battle form bars casting.");
        Require.that(
                cast.isSubtle() || Health.canSpeak(game, who),
                "cannot-act",
                "Only a subtle spell can be cast without speech.");
        requireHands(game, who, cast.spell());
    }

    /** Begins a cast that is paid for, and says whether it goes on. A stupefied caster's may be disrupted. */
    public static boolean concentrates(Play<Game> play, Cast cast, boolean disrupted) {
        String id = cast.caster();
        Fatigue.beginCasting(play, id);
        int stupefied = Health.value(play.game(), play.game().member(id), Ailment.STUPEFIED);
        boolean steady = !disrupted
                && (stupefied == 0
                        || Deed.CONCENTRATED
                                .checkOnce(play, Degrees.flat(id, 5 + stupefied))
                                .passed());
        if (!steady) {
            Deed.DISRUPTED.tell(play, id, cast.shownName());
        }
        return steady;
    }

    /** In a fight, the GM can say that a cast is disrupted, as by a reaction that it provokes. */
    public static List<Field> disruption(Game game, Sight sight) {
        return sight.gm() && game.inEncounter()
                ? List.of(Field.of("disrupted", "It is disrupted", Field.Kind.TOGGLE))
                : List.of();
    }

    public static void requireHands(Game game, Creature who, Spell spell) {
        Require.that(
                !spell.has("manipulate")
                        || (!Health.is(game, who, Ailment.RESTRAINED)
                                && Health.battleForm(game, who).isEmpty()),
                "cannot-act",
                () -> who.name() + " cannot make the gestures.");
    }

    /** Worn gear's constant abilities still work in a battle form, but nothing can be activated. */
    public static void requireItems(Game game, Creature who) {
        Require.that(Health.battleForm(game, who).isEmpty(), "cannot-act", "A battle form bars using items.");
    }
}
