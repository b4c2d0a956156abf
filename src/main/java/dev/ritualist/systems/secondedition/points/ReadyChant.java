package dev.ritualist.systems.secondedition.points;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;

/** An action spent so as to join a chant before one's next turn. */
public record ReadyChant(String actor) implements Move {
    @Override
    public void require(Game game) {
        Acts.encounter(game);
        Creature who = Acts.mayAct(game, actor, 1);
        Require.that(hasChanter(game, actor), "no-need", "Nobody else in the party can chant.");
        Require.that(!game.scene().poiseOf(actor).readied(), "no-need", who.name() + " is already ready.");
    }

    public static boolean hasChanter(Game game, String other) {
        return game.characters().stream()
                .anyMatch(who -> !who.id().equals(other)
                        && who.has(Feat.CHANT)
                        && Abilities.isOf(game, who, CasterClass.CLERIC));
    }

    @Override
    public void play(Play<Game> play) {
        Acts.spend(play, actor, 1);
        Acts.poise(play, actor, poise -> poise.ready(true));
        Deed.READIED.tell(play, actor);
    }

    @Override
    public String label(Game game) {
        return "Get ready to chant";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withDetail("1 action");
    }
}
