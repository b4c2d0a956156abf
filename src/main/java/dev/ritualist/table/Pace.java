package dev.ritualist.table;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What moves the table when nobody does.
 *
 * @param pausedAt when the GM paused the timer; no time passes for it after that
 * @param halt why nothing automatic may happen until a person acts
 */
public record Pace(
        @Nullable Timer timer,
        @Nullable Long pausedAt,
        @Nullable Halt halt) {
    static final Pace FREE = new Pace(null, null, null);

    public record Timer(long window, long deadline) {}

    public enum Halt {
        REWOUND("The game was rewound."),
        RUNAWAY("There have been many automatic moves in a row."),
        RESTORED("This session was opened from a file.");

        private final String reason;

        Halt(String reason) {
            this.reason = reason;
        }

        String reason() {
            return reason;
        }
    }

    Optional<Long> deadline() {
        return timer == null || pausedAt != null ? Optional.empty() : Optional.of(timer.deadline);
    }

    Pace withTimer(@Nullable Timer timer) {
        return new Pace(timer, pausedAt, halt);
    }

    Pace withPause(@Nullable Long pausedAt) {
        return new Pace(timer, pausedAt, halt);
    }

    Pace withHalt(@Nullable Halt halt) {
        return new Pace(timer, pausedAt, halt);
    }
}
