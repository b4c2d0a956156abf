package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.spell.Spell;

/** What casting asks of the body. */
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

    public static void requireHands(Game game, Creature who, Spell spell) {
        Require.that(
                !spell.has("manipulate")
                        || (!Health.is(game, who, "restrained")
                                && Health.battleForm(game, who).isEmpty()),
                "cannot-act",
                who.name() + " cannot make the gestures.");
    }
}
