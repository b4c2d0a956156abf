package dev.ritualist.systems.shadowdark.cast;

import dev.ritualist.rules.Event;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Reader;
import dev.ritualist.systems.shadowdark.game.Game;

/** Damage and healing. */
public final class Wounds {
    public record Wounded(String character, int damage, Pool hp) implements Event<Game> {
        @Override
        public Game evolve(Game game) {
            return game.with(game.member(character).withHp(hp));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    character,
                    reader.name(character) + " takes " + damage + " damage, and "
                            + (hp.current() == 0 ? "is down." : "has " + hp.words() + " HP."));
        }
    }

    public record Healed(String character, Pool hp) implements Event<Game> {
        @Override
        public Game evolve(Game game) {
            return game.with(game.member(character).withHp(hp));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(character, "The GM heals " + reader.name(character) + ", who has " + hp.words() + " HP.");
        }
    }

    private Wounds() {}

    public static void deal(Play<Game> play, String character, int damage) {
        play.happen(new Wounded(
                character, damage, play.game().member(character).hp().lose(damage)));
        Focus.endIfUnable(play, character);
        Focus.test(play, character, Focus.Cause.DAMAGE);
    }
}
