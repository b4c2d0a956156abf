package dev.ritualist.systems.shadowdark.turn;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.Round;
import dev.ritualist.systems.shadowdark.sheet.Crawler;
import dev.ritualist.systems.shadowdark.spell.Spell;
import java.util.List;

/** Rounds, turns and rests. */
public sealed interface TurnEvent extends Event<Game> {
    /** Round 0 is the end of counting them. */
    record RoundBegan(int round) implements TurnEvent {
        @Override
        public Game evolve(Game game) {
            return game.withRound(new Round(round, List.of()));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(round == 0 ? "The GM stops counting rounds." : "Round " + round + " begins.");
        }
    }

    record TurnTaken(String actor, boolean passed) implements TurnEvent {
        @Override
        public Game evolve(Game game) {
            return game.withRound(
                    new Round(game.round().number(), Copy.with(game.round().acted(), actor)));
        }

        @Override
        public Line tell(Reader reader) {
            return passed ? Line.about(actor, reader.name(actor) + " casts nothing this turn.") : Line.NONE;
        }
    }

    /** {@code unlocked} holds the spells that were waiting for it, as they are now. */
    record Rested(String character, Pool hp, List<Spell> unlocked) implements TurnEvent {
        @Override
        public Game evolve(Game game) {
            Crawler who = game.member(character).withHp(hp);
            for (Spell spell : unlocked) {
                who = who.withSpell(spell);
            }
            return game.with(who);
        }

        @Override
        public Line tell(Reader reader) {
            List<String> ready = unlocked.stream()
                    .filter(spell -> spell.lock() == null)
                    .map(Spell::title)
                    .toList();
            return Line.about(
                    character,
                    reader.name(character) + " completes a rest"
                            + (ready.isEmpty() ? "" : ", and regains " + Words.list(ready)) + ".");
        }
    }

    record RestInterrupted(List<String> characters) implements TurnEvent {
        @Override
        public Game evolve(Game game) {
            return game;
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of("The rest is interrupted, and gives " + reader.names(characters) + " nothing back.");
        }
    }
}
