package dev.ritualist.rules.forecast;

import dev.ritualist.dice.Dice;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The exact distribution of a handful of dice. */
public final class Totals {
    /** A run of totals, standing at their mean. */
    public record Band(int total, double chance) {}

    /** The chance of each total or less. */
    private final double[] atMost;

    public Totals(Dice dice) {
        double[] chances = {1};
        for (int die = 0; die < dice.count(); die++) {
            double[] next = new double[chances.length + dice.sides()];
            for (int total = 0; total < chances.length; total++) {
                for (int face = 1; face <= dice.sides(); face++) {
                    next[total + face] += chances[total] / dice.sides();
                }
            }
            chances = next;
        }
        Arrays.parallelPrefix(chances, Double::sum);
        atMost = chances;
    }

    /** The total that this share of all rolls falls short of or meets. */
    public int at(double share) {
        int found = Arrays.binarySearch(atMost, share);
        return Math.min(atMost.length - 1, found < 0 ? -found - 1 : found);
    }

    /** So many bands, each as likely as the next. */
    public List<Band> bands(int count) {
        return IntStream.range(0, count)
                .mapToObj(band -> new Band(at((band + 0.5) / count), 1.0 / count))
                .toList();
    }
}
