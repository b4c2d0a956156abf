package dev.ritualist.rules;

import dev.ritualist.dice.Roll;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A d20 rolled against a DC. {@code name} is the skill or save, as a player would say it. */
public record Check(
        String name,
        Roll roll,
        List<Modifier> modifiers,
        int dc,
        Outcome outcome,
        @Nullable Edge edge) {
    public Check(String name, Roll roll, List<Modifier> modifiers, int dc, Outcome outcome) {
        this(name, roll, modifiers, dc, outcome, null);
    }

    /** The die that counts. */
    public int face() {
        return edge == null
                ? roll.total()
                : edge.keep(roll.faces().get(0), roll.faces().get(1));
    }

    public int total() {
        return face() + Modifier.total(modifiers);
    }

    public boolean passed() {
        return outcome.passed();
    }
}
