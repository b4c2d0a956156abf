package dev.ritualist.rules;

import java.util.List;

/** A named bonus or penalty that counted towards a roll. */
public record Modifier(String name, int value) {
    public static int total(List<Modifier> modifiers) {
        int total = 0;
        for (Modifier modifier : modifiers) {
            total += modifier.value;
        }
        return total;
    }

    /** Such as " + 10 Mysticism - 2 sickened". */
    static String sum(List<Modifier> modifiers) {
        StringBuilder sum = new StringBuilder();
        for (Modifier modifier : modifiers) {
            sum.append(modifier.value < 0 ? " - " : " + ").append(Math.abs(modifier.value));
            sum.append(' ').append(modifier.name);
        }
        return sum.toString();
    }
}
