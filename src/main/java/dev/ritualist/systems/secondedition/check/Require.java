package dev.ritualist.systems.secondedition.check;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Terms;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Demands that throw {@link Refused} when they are not met. */
public final class Require {
    public static final int HIGHEST_DC = 200;

    private Require() {}

    public static void that(boolean holds, String code, String otherwise) {
        if (!holds) {
            throw new Refused(code, otherwise);
        }
    }

    /** For a demand on the way to every choice, whose words are seldom wanted. */
    public static void that(boolean holds, String code, Supplier<String> otherwise) {
        if (!holds) {
            throw new Refused(code, otherwise.get());
        }
    }

    public static <T> T found(Optional<T> found, String code, String otherwise) {
        return found(found, code, () -> otherwise);
    }

    public static <T> T found(Optional<T> found, String code, Supplier<String> otherwise) {
        return found.orElseThrow(() -> new Refused(code, otherwise.get()));
    }

    public static void valid(boolean holds, String otherwise) {
        that(holds, "invalid", otherwise);
    }

    public static void valid(boolean holds, Supplier<String> otherwise) {
        that(holds, "invalid", otherwise);
    }

    /** A number that is left out passes. */
    public static void within(@Nullable Number number, long least, long most, String what) {
        if (number != null) {
            Refusal.enforce(Refusal.outside(number.longValue(), least, most, what));
        }
    }

    public static void text(String text, int longest, String what) {
        Refusal.enforce(Refusal.badText(text, longest, what));
    }

    /** A word that rules look for, which must therefore be in lower case. */
    public static void term(String term, String what) {
        Refusal.enforce(Terms.checkRequired(term, what));
        valid(term.equals(Terms.of(term)), what + " is written in lower case, unlike " + Words.quote(term) + ".");
    }

    public static void skill(String key) {
        valid(Skills.isKey(key), "A skill is one camel-case word, such as warfareLore, not " + Words.quote(key) + ".");
    }

    public static void distinct(List<?> items, String what) {
        valid(items.size() < 2 || new HashSet<>(items).size() == items.size(), () -> what + " is listed twice.");
    }
}
