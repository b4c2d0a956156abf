package dev.ritualist.rules.forecast;

import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a ritual will go from here, with good play.
 *
 * @param error how far {@code complete} may be out, at 99% confidence; 0 if it is exact
 * @param rough whether the ritual was too much to work out in full, so that good play may do better
 * @param samples how many playouts gave the figures that are not exact
 * @param drop the chance that someone drops to 0 HP
 * @param degrees the chance of each degree of success, in a game that has them
 */
public record Forecast(
        String ritual,
        double complete,
        double error,
        boolean rough,
        int samples,
        double drop,
        List<Risk> ritualists,
        Time time,
        @Nullable List<Degree> degrees,
        @Nullable List<Help> help) {
    /** One ritualist's mean damage, and their chance of dropping. */
    public record Risk(String character, String name, double damage, double drop) {}

    /**
     * Seconds of game time until the end. The mean is of all castings. {@code median} and {@code slow}, by which nine
     * in ten are over, are of those that complete, if any do.
     */
    public record Time(long mean, long median, long slow, List<Span> spread) {}

    /** The chance of each ending after the span before and within these seconds. The last takes in any longer. */
    public record Span(long seconds, double complete, double failed) {}

    public record Degree(Outcome outcome, double chance) {}

    public record Help(WhatIf.Kind kind, String text, double complete, double gain) {}

    /** Without the digits that mean nothing. */
    public static double tidy(double figure) {
        return Math.round(figure * 1e6) / 1e6;
    }

    /** Never 0% or 100% for what is not certain. */
    public static String percent(double chance) {
        if (chance > 0 && chance < 0.005) {
            return "under 1%";
        }
        return chance < 1 && chance >= 0.995 ? "over 99%" : Words.percent(chance);
    }

    Forecast with(List<Help> help) {
        return new Forecast(ritual, complete, error, rough, samples, drop, ritualists, time, degrees, help);
    }
}
