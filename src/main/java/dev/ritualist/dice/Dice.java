package dev.ritualist.dice;

import java.util.List;

/** A handful of like dice, such as 4d12. */
public record Dice(int count, int sides) {
    public static final Dice D20 = new Dice(1, 20);

    /** Reads what {@link #toString} writes. For what people type, see {@link Notation}. */
    public static Dice parse(String text) {
        int d = text.indexOf('d');
        return new Dice(Integer.parseInt(text.substring(0, Math.max(0, d))), Integer.parseInt(text.substring(d + 1)));
    }

    public boolean canShow(List<Integer> faces) {
        return faces.size() == count && faces.stream().allMatch(face -> face >= 1 && face <= sides);
    }

    public int highest() {
        return count * sides;
    }

    @Override
    public String toString() {
        return count + "d" + sides;
    }
}
