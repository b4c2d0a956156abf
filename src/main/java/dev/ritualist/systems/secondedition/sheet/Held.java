package dev.ritualist.systems.secondedition.sheet;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.systems.secondedition.check.Condition;
import org.jspecify.annotations.Nullable;

/**
 * A condition that someone has.
 *
 * @param by the caster at the start of whose turn it runs out
 * @param effect the spell effect that it ends with
 */
public record Held(
        Condition name,
        @Nullable Integer value,
        @Nullable Long until,
        @Nullable String by,
        @Nullable Integer effect,
        @Nullable Cause cause) {
    /** Causes that change how a condition wears off. */
    public enum Cause {
        CASTING_FATIGUE,
        BLOODLINE_RELEASE
    }

    public static Held of(Condition name, int value, @Nullable Cause cause) {
        return new Held(name, value, null, null, null, cause);
    }

    public int amount() {
        return requireNonNullElse(value, 1);
    }

    public Held less(int steps) {
        return new Held(name, amount() - steps, until, by, effect, cause);
    }
}
