package dev.ritualist.rules;

import java.util.Collection;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A no, with a stable code for programs and a message that tells a player which rule applies. */
public record Refusal(String code, String message) {
    public static Optional<Refusal> of(String code, String message) {
        return Optional.of(new Refusal(code, message));
    }

    public static Optional<Refusal> unless(boolean allowed, String code, Supplier<String> message) {
        return allowed ? Optional.empty() : of(code, message.get());
    }

    /** Refuses a number out of range. {@code what} begins the sentence. */
    public static Optional<Refusal> outside(long value, long least, long most, String what) {
        return unless(
                value >= least && value <= most,
                "invalid",
                () -> what + " must be from " + Words.number(least) + " to " + Words.number(most) + ", not "
                        + Words.number(value) + ".");
    }

    /** Refuses text that is blank or too long. {@code what} begins the sentence. */
    public static Optional<Refusal> badText(String text, int longest, String what) {
        return unless(!text.isBlank(), "invalid", () -> what + " cannot be blank.")
                .or(() -> longText(text, longest, what));
    }

    /** Refuses optional text that is too long. {@code what} begins the sentence. */
    public static Optional<Refusal> longText(@Nullable String text, int longest, String what) {
        return unless(
                text == null || text.codePointCount(0, text.length()) <= longest,
                "invalid",
                () -> what + " may be at most " + Words.number(longest) + " characters long.");
    }

    /** The refusal that reading something throws, if it does. */
    public static Optional<Refusal> thrownBy(Runnable reading) {
        try {
            reading.run();
            return Optional.empty();
        } catch (Refused refused) {
            return Optional.of(refused.refusal());
        }
    }

    /** The refusal of the first item that has one. */
    public static <T> Optional<Refusal> first(Collection<T> items, Function<T, Optional<Refusal>> check) {
        for (T item : items) {
            Optional<Refusal> refusal = check.apply(item);
            if (refusal.isPresent()) {
                return refusal;
            }
        }
        return Optional.empty();
    }

    /** Throws the refusal, if there is one. */
    public static void enforce(Optional<Refusal> refusal) {
        if (refusal.isPresent()) {
            throw new Refused(refusal.get().code, refusal.get().message);
        }
    }
}
