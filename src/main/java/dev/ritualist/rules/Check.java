package dev.ritualist.rules;

import dev.ritualist.dice.Roll;
import java.util.List;

/** A d20 rolled against a DC. {@code name} is the skill or save, as a player would say it. */
public record Check(String name, Roll roll, List<Modifier> modifiers, int dc, Outcome outcome) {
    public int total() {
        return roll.total() + Modifier.total(modifiers);
    }

    public boolean passed() {
        return outcome.passed();
    }
}
