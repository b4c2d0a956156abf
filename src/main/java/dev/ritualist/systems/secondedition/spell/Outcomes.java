package dev.ritualist.systems.secondedition.spell;

import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Outcome;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What comes of each degree of a save, a spell attack or a ritual's primary check. */
public record Outcomes(
        @Nullable Result criticalSuccess,
        @Nullable Result success,
        @Nullable Result failure,
        @Nullable Result criticalFailure) {
    /** {@code damage} is for a save that is not basic. */
    public record Result(
            @Nullable String text,
            @OrEmpty List<Affliction> conditions,
            @Nullable Portion damage) {}

    /** A critical result with no entry of its own is the same as the plain one. */
    public Optional<Result> of(Outcome outcome) {
        return Optional.ofNullable(
                switch (outcome) {
                    case CRITICAL_SUCCESS -> criticalSuccess == null ? success : criticalSuccess;
                    case SUCCESS -> success;
                    case FAILURE -> failure;
                    case CRITICAL_FAILURE -> criticalFailure == null ? failure : criticalFailure;
                });
    }
}
