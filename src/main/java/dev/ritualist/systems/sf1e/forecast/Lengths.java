package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.forecast.Forecast;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** How many rounds the playouts took. */
final class Lengths {
    private static final int MOST_SPANS = 16;

    /** For each number of rounds, how many completed and how many failed. */
    private final TreeMap<Integer, int[]> endings = new TreeMap<>();

    private long rounds;
    private int count;
    private int completed;

    void add(int length, boolean complete) {
        endings.computeIfAbsent(length, unused -> new int[2])[complete ? 0 : 1]++;
        rounds += length;
        count++;
        completed += complete ? 1 : 0;
    }

    Forecast.Time time(long roundSeconds) {
        int longest = within(0.995, false);
        int width = (longest + MOST_SPANS - 1) / MOST_SPANS;
        List<Forecast.Span> spread = new ArrayList<>();
        for (int from = 0; from < longest; from += width) {
            int to = from + width;
            Collection<int[]> span = endings.subMap(from, false, to < longest ? to : Integer.MAX_VALUE, true)
                    .values();
            spread.add(new Forecast.Span(to * roundSeconds, share(span, 0), share(span, 1)));
        }
        return new Forecast.Time(
                Math.round(rounds / (double) count * roundSeconds),
                within(0.5, completed > 0) * roundSeconds,
                within(0.9, completed > 0) * roundSeconds,
                spread);
    }

    private double share(Collection<int[]> span, int ending) {
        int sum = 0;
        for (int[] counts : span) {
            sum += counts[ending];
        }
        return Forecast.tidy(sum / (double) count);
    }

    /** The rounds within which this share of them had ended. */
    private int within(double share, boolean ofCompleted) {
        int ended = 0;
        for (Map.Entry<Integer, int[]> length : endings.entrySet()) {
            ended += length.getValue()[0] + (ofCompleted ? 0 : length.getValue()[1]);
            if (ended >= share * (ofCompleted ? completed : count)) {
                return length.getKey();
            }
        }
        return endings.lastKey();
    }
}
