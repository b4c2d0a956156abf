package dev.ritualist.rules.world;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.LastingEffect;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Words;

/** What time and the GM's word bring in every game. */
public sealed interface WorldEvent<S extends World<S>> extends Event<S> {
    /** Whatever moved it has its own line. */
    record ClockMoved<S extends World<S>>(long clock) implements WorldEvent<S> {
        @Override
        public S evolve(S game) {
            return game.at(clock);
        }

        @Override
        public Line tell(Reader reader) {
            return Line.NONE;
        }
    }

    record TimeSkipped<S extends World<S>>(long seconds) implements WorldEvent<S> {
        @Override
        public S evolve(S game) {
            return game;
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of("The GM moves the clock on by " + GameTime.words(seconds) + ".");
        }
    }

    record EffectBegan<S extends World<S>>(LastingEffect effect, long clock) implements WorldEvent<S> {
        @Override
        public S evolve(S game) {
            return game.withEffects(Copy.with(game.effects(), effect));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(effect.name() + " is in effect" + Expiry.words(effect.until(), clock) + ".");
        }
    }

    record EffectEnded<S extends World<S>>(LastingEffect effect) implements WorldEvent<S> {
        @Override
        public S evolve(S game) {
            return game.withEffects(Copy.without(game.effects(), effect));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of("The effect of " + effect.name() + " ends.");
        }
    }

    record ConditionGained<S extends World<S>>(String character, Condition condition, long clock)
            implements WorldEvent<S> {
        @Override
        public S evolve(S game) {
            return game.withConditions(
                    character, condition.addedTo(game.member(character).conditions()));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    character,
                    reader.name(character) + " is " + condition.name() + Expiry.words(condition.until(), clock) + ".");
        }
    }

    record ConditionEnded<S extends World<S>>(String character, String condition) implements WorldEvent<S> {
        @Override
        public S evolve(S game) {
            return game.withConditions(
                    character, Condition.without(game.member(character).conditions(), condition));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(character, reader.name(character) + " is no longer " + condition + ".");
        }
    }

    /** {@code rolls} is what it applies to, in the game's words. */
    record ModifierAdded<S extends World<S>>(String character, Bonus modifier, String rolls, long clock)
            implements WorldEvent<S> {
        @Override
        public S evolve(S game) {
            return game.withModifiers(
                    character, Copy.with(game.member(character).modifiers(), modifier));
        }

        @Override
        public Line tell(Reader reader) {
            String type = modifier.type() == null ? "" : " (" + modifier.type() + ")";
            return Line.about(
                    character,
                    "The GM gives " + reader.name(character) + " " + Words.signed(modifier.value()) + type + " on "
                            + rolls + " from " + modifier.source() + Expiry.words(modifier.until(), clock) + ".");
        }
    }

    record ModifierEnded<S extends World<S>>(String character, Bonus modifier) implements WorldEvent<S> {
        @Override
        public S evolve(S game) {
            return game.withModifiers(
                    character, Copy.without(game.member(character).modifiers(), modifier));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    character,
                    reader.name(character) + "'s " + Words.signed(modifier.value()) + " from " + modifier.source()
                            + " ends.");
        }
    }

    record CharacterRemoved<S extends World<S>>(String character) implements WorldEvent<S> {
        @Override
        public S evolve(S game) {
            return game.without(character);
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of("The GM removes " + reader.name(character) + " from the game.");
        }
    }
}
