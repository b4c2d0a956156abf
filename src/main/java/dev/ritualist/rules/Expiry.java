package dev.ritualist.rules;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** When something ends, as a reading of the game's clock. Null stands for no set end. */
public final class Expiry {
    public static final long LONGEST = 100 * GameTime.YEAR;

    private Expiry() {}

    /** The end of something that lasts so long from now. No seconds, or 0, sets no end. */
    public static @Nullable Long after(long clock, @Nullable Long seconds) {
        return seconds == null || seconds == 0 ? null : clock + seconds;
    }

    public static boolean reached(@Nullable Long until, long clock) {
        return until != null && until <= clock;
    }

    public static @Nullable Long later(@Nullable Long one, @Nullable Long other) {
        return one == null || other == null ? null : Math.max(one, other);
    }

    /** Such as " for 1 hour", or nothing. */
    public static String words(@Nullable Long until, long clock) {
        return until == null ? "" : " for " + GameTime.words(until - clock);
    }

    public static Optional<Refusal> check(@Nullable Long seconds) {
        return Refusal.outside(requireNonNullElse(seconds, 0L), 0, LONGEST, "The number of seconds");
    }
}
