package dev.ritualist.systems.starwords.time;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.starwords.game.Enchantment;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.game.Moment;
import dev.ritualist.systems.starwords.sheet.Measure;

/** Bouts, Rounds and Turns, and the spells that last for them. */
public sealed interface TimeEvent extends Event<Game> {
    /** Whoever is still casting, after a change of play, has acted in it already. */
    record MomentBegan(Measure measure, int number) implements TimeEvent {
        @Override
        public Game evolve(Game game) {
            return game.withMoment(Moment.of(measure, number, game.moment().casts()));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(measure.title() + " " + number + " begins.");
        }
    }

    record Passed(String actor) implements TimeEvent {
        @Override
        public Game evolve(Game game) {
            return game.withMoment(game.moment().actedBy(actor));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(actor, reader.name(actor) + " casts nothing this Bout.");
        }
    }

    record SpellLasts(Enchantment spell, int count) implements TimeEvent {
        @Override
        public Game evolve(Game game) {
            return game.withEnchantments(Copy.with(game.enchantments(), spell));
        }

        @Override
        public Line tell(Reader reader) {
            String time = spell.measure() == Measure.TURN
                    ? ""
                    : " (" + GameTime.words(count * spell.measure().seconds()) + ")";
            return Line.of(spell.name() + " lasts on " + spell.target() + " for "
                    + spell.measure().count(count) + time
                    + (spell.statuses().isEmpty() ? "" : ": " + Words.list(spell.statuses())) + ".");
        }
    }

    record SpellRecounted(Enchantment spell) implements TimeEvent {
        @Override
        public Game evolve(Game game) {
            return game.withEnchantments(game.enchantments().stream()
                    .map(each -> each.id() == spell.id() ? spell : each)
                    .toList());
        }

        @Override
        public Line tell(Reader reader) {
            return Line.NONE;
        }
    }

    record SpellEnded(Enchantment spell) implements TimeEvent {
        @Override
        public Game evolve(Game game) {
            return game.withEnchantments(Copy.without(game.enchantments(), spell));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(spell.name() + " ends on " + spell.target() + ".");
        }
    }
}
