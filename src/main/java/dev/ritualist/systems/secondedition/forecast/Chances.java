package dev.ritualist.systems.secondedition.forecast;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.forecast.Trial;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The chance of each degree of success. */
record Chances(double criticalFailure, double failure, double success, double criticalSuccess) {
    /** What cannot be rolled at all. */
    static final Chances NONE = new Chances(0, 0, 0, 0);

    /** Plays a check on each face of the d20, and reads its degree from the game that follows. */
    static Chances played(Game game, Move check, Function<Game, @Nullable Outcome> degree) {
        if (!check.isLegal(game)) {
            return NONE;
        }
        List<Outcome> faces = IntStream.rangeClosed(1, 20)
                .mapToObj(face -> requireNonNull(
                        degree.apply(Trial.of(game, List.of(check), face).game())))
                .toList();
        ToDoubleFunction<Outcome> share = outcome -> Collections.frequency(faces, outcome) / 20.0;
        return new Chances(
                share.applyAsDouble(Outcome.CRITICAL_FAILURE),
                share.applyAsDouble(Outcome.FAILURE),
                share.applyAsDouble(Outcome.SUCCESS),
                share.applyAsDouble(Outcome.CRITICAL_SUCCESS));
    }

    double of(Outcome outcome) {
        return switch (outcome) {
            case CRITICAL_FAILURE -> criticalFailure;
            case FAILURE -> failure;
            case SUCCESS -> success;
            case CRITICAL_SUCCESS -> criticalSuccess;
        };
    }

    double passes() {
        return success + criticalSuccess;
    }

    /** The criticals only settle what is otherwise even. */
    double worth() {
        return passes() + (criticalSuccess - criticalFailure) / 1e6;
    }

    double mean() {
        return criticalFailure + 2 * failure + 3 * success + 4 * criticalSuccess;
    }

    Chances plus(double chance, Chances other) {
        return new Chances(
                criticalFailure + chance * other.criticalFailure,
                failure + chance * other.failure,
                success + chance * other.success,
                criticalSuccess + chance * other.criticalSuccess);
    }
}
