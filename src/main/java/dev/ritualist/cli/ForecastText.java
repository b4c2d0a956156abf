package dev.ritualist.cli;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.forecast.Forecast;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A forecast for a terminal. */
final class ForecastText {
    private static final int WIDEST_BAR = 40;

    private ForecastText() {}

    static List<String> lines(Forecast forecast) {
        List<String> lines = new ArrayList<>();
        Forecast.Time time = forecast.time();
        lines.add("");
        lines.add(format(
                "Completes      %.1f%% (%s)",
                100 * forecast.complete(),
                forecast.error() == 0
                        ? "exact"
                        : format("within %.1f points, at 99%% confidence", 100 * forecast.error())));
        if (forecast.rough()) {
            lines.add("               This is for a simpler way of playing, so the best may do better.");
        }
        requireNonNullElse(forecast.degrees(), List.<Forecast.Degree>of())
                .forEach(degree ->
                        lines.add(format("  %-20s %5.1f%%", degree.outcome().words(), 100 * degree.chance())));
        if (forecast.degrees() == null) {
            lines.add("Someone drops  " + Forecast.percent(forecast.drop()));
        }
        lines.add("Takes          " + GameTime.words(time.median())
                + (time.slow() > time.median() ? ", and 9 times in 10 at most " + GameTime.words(time.slow()) : ""));
        if (forecast.ritualists().stream().anyMatch(risk -> risk.damage() > 0)) {
            lines.add("");
            forecast.ritualists()
                    .forEach(risk -> lines.add(format(
                            "%-20s %6.1f damage, drops %s",
                            risk.name(), risk.damage(), Forecast.percent(risk.drop()))));
        }
        if (time.spread().size() > 1) {
            lines.add("");
            lines.add("When it ends (# complete, x failed)");
            for (Forecast.Span span : time.spread()) {
                lines.add(format(
                        "%20s %5.1f%% %s%s",
                        GameTime.words(span.seconds()),
                        100 * (span.complete() + span.failed()),
                        bar("#", span.complete()),
                        bar("x", span.failed())));
            }
        }
        List<Forecast.Help> help = requireNonNullElse(forecast.help(), List.of());
        lines.add("");
        lines.add(
                help.isEmpty()
                        ? "No learning, practice, other leader or further assistant would help."
                        : "What would help most");
        help.forEach(each -> lines.add(
                format("%+5.0f to %s  %s", 100 * each.gain(), Forecast.percent(each.complete()), each.text())));
        return lines;
    }

    private static String bar(String mark, double chance) {
        return mark.repeat((int) Math.round(WIDEST_BAR * chance));
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
