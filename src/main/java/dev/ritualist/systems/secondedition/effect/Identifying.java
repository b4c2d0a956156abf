package dev.ritualist.systems.secondedition.effect;

import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.casting.Ways;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.List;

/** Knowing a spell when it is cast. What one character knows, the party does. */
public final class Identifying {
    private Identifying() {}

    /** Those who have it in their repertoire, or prepared it today, even if they have cast it since. */
    public static List<Creature> recognizers(Game game, String spell) {
        return game.characters().stream()
                .filter(who -> !Health.isDown(game, who))
                .filter(who -> Ways.of(game, who, spell::equals).stream()
                        .anyMatch(way -> way.source().hasSlots()))
                .toList();
    }

    static void reveal(Play<Game> play, Effect effect) {
        play.happen(new Ledger.EffectSet(effect.with(
                new Effect.Seen(true, effect.seen().darkness(), effect.seen().disbelievedBy()))));
    }
}
