package dev.ritualist.systems.secondedition.effect;

import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.casting.Ways;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Scene;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.List;

/** Knowing a spell when it is cast. What one character knows, the party does. */
public final class Identifying {
    private Identifying() {}

    /** Those who have it in their repertoire, or prepared it today, even if they have cast it since. */
    public static List<Creature> recognizers(Game game, String spell) {
        return game.characters().stream()
                .filter(who -> !Health.isDown(game, who))
                .filter(who -> who.spent().swappedOut(spell)
                        || Ways.of(game, who, spell::equals).stream()
                                .anyMatch(way -> way.source().hasSlots()))
                .toList();
    }

    /** The party sees a creature cast. Gives those who know the spell, and leaves an unknown one to be identified. */
    public static List<String> witness(Play<Game> play, Cast cast) {
        List<String> recognizers =
                recognizers(play.game(), cast.id()).stream().map(Creature::id).toList();
        play.happen(new Ledger.MysterySet(
                cast.known()
                        ? null
                        : new Scene.Mystery(
                                cast.caster(),
                                cast.spell().name(),
                                cast.rank(),
                                cast.source().tradition(),
                                List.of())));
        recognizers.forEach(id -> Deed.RECOGNIZED.tell(
                play, id, cast.caster() + "'s " + cast.spell().name(), cast.rank()));
        return recognizers;
    }
}
