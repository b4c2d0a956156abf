package dev.ritualist.rules.forecast;

import dev.ritualist.dice.Dice;
import java.util.Arrays;

/** The exact distribution of a handful of dice. */
public final class Totals {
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
        for (int total = 1; total < chances.length; total++) {
            chances[total] += chances[total - 1];
        }
        atMost = chances;
    }

    /** The total that this share of all rolls falls short of or meets. */
    public int at(double share) {
        int found = Arrays.binarySearch(atMost, share);
        return Math.min(atMost.length - 1, found < 0 ? -found - 1 : found);
    }

    /** The middle totals of so many bands, each as likely as the next. */
    public int[] bands(int count) {
        int[] bands = new int[count];
        for (int band = 0; band < count; band++) {
            bands[band] = at((band + 0.5) / count);
        }
        return bands;
    }
}
