package dev.ritualist.dice;

import java.util.List;
import java.util.StringJoiner;

/**
 * How some dice fell.
 *
 * @param faces empty when someone entered only the total of several dice
 * @param entered whether a person rolled real dice and typed in the result
 */
public record Roll(Dice dice, List<Integer> faces, int total, boolean entered) {
    public static Roll rolled(Dice dice, List<Integer> faces) {
        return new Roll(dice, List.copyOf(faces), sum(faces), false);
    }

    public static Roll entered(Dice dice, List<Integer> faces) {
        return new Roll(dice, List.copyOf(faces), sum(faces), true);
    }

    public static Roll entered(Dice dice, int total) {
        return new Roll(dice, dice.count() == 1 ? List.of(total) : List.of(), total, true);
    }

    static int sum(List<Integer> faces) {
        int sum = 0;
        for (int face : faces) {
            sum += face;
        }
        return sum;
    }

    /** Such as "4d12 (3, 5, 7, 9)" or "1d20 (17, entered)". */
    @Override
    public String toString() {
        StringJoiner shown = new StringJoiner(", ", dice + " (", entered ? ", entered)" : ")");
        faces.forEach(face -> shown.add(face.toString()));
        return (faces.isEmpty() ? shown.add("total " + total) : shown).toString();
    }
}
