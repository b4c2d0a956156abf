package dev.ritualist.rules.world;

import dev.ritualist.rules.Refusal;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The names of conditions, damage types and bonus types, which are kept in lower case however they were typed. */
public final class Terms {
    private static final int LONGEST = 40;

    private Terms() {}

    public static String of(String typed) {
        return typed.strip().toLowerCase(Locale.ROOT);
    }

    /** A blank field means none. */
    public static @Nullable String optional(@Nullable String typed) {
        return typed == null || typed.isBlank() ? null : of(typed);
    }

    public static Optional<Refusal> check(@Nullable String optional, String what) {
        return optional == null || optional.isBlank() ? Optional.empty() : checkRequired(optional, what);
    }

    public static Optional<Refusal> checkRequired(String term, String what) {
        return Refusal.badText(term, LONGEST, what);
    }
}
