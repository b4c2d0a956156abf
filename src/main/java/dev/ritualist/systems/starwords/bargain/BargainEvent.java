package dev.ritualist.systems.starwords.bargain;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Event;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.sheet.Power;
import dev.ritualist.systems.starwords.sheet.Spell;

/** Bargaining over the power chart. Each carries the spell as it is afterwards. */
public sealed interface BargainEvent extends Event<Game> {
    String character();

    Spell spell();

    @Override
    default Game evolve(Game game) {
        return game.withSpell(character(), spell());
    }

    record BargainOffered(String character, Spell spell, Power power) implements BargainEvent {
        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    character,
                    "For " + spell.name() + ", the GM offers " + reader.name(character) + " " + power.words()
                            + ". The drawback: "
                            + requireNonNull(spell.bargain()).drawback());
        }
    }

    record BargainAnswered(String character, Spell spell) implements BargainEvent {
        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    character,
                    reader.name(character) + (spell.bargain() == null ? " declines" : " accepts") + " the bargain for "
                            + spell.name() + ".");
        }
    }
}
