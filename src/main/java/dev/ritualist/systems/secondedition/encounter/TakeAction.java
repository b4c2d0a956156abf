package dev.ritualist.systems.secondedition.encounter;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Encounter;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import java.util.List;

/** Actions spent on anything but magic, which still waste a spellshape and count towards the multiple attack penalty. */
public record TakeAction(String actor, int actions, boolean attack, boolean hostile) implements Move {
    @Override
    public void require(Game game) {
        Acts.encounter(game);
        Require.within(actions, 0, Encounter.ACTIONS, "The number of actions");
        Acts.mayAct(game, actor, actions);
        if (attack || hostile) {
            Effects.requireMayHarm(game, actor);
        }
    }

    @Override
    public void play(Play<Game> play) {
        Acts.spend(play, actor, actions);
        Deed.ACTED.tell(
                play,
                actor,
                (actions == 0 ? "a free action" : Words.count(actions, "action")) + (attack ? " on an attack" : ""));
        if (attack) {
            Acts.attacked(play, actor);
        }
        if (attack || hostile) {
            Effects.afterHostility(play, actor);
        }
    }

    @Override
    public String label(Game game) {
        return "Do something else";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game))
                .withDetail("Stride, Strike and the like")
                .withFields(List.of(
                        Field.of(
                                "actions",
                                "Actions",
                                Field.Kind.NUMBER,
                                0,
                                Acts.encounter(game).actions()),
                        Field.of("attack", "It is an attack", Field.Kind.TOGGLE),
                        Field.of("hostile", "It is hostile", Field.Kind.TOGGLE)));
    }
}
