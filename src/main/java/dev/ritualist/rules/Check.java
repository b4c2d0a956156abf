package dev.ritualist.rules;

import dev.ritualist.dice.Dice;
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
        @Nullable Second second) {
    /** The other die of a check with advantage or disadvantage. */
    public record Second(Edge edge, Roll roll) {}

    public Check(String name, Roll roll, List<Modifier> modifiers, int dc, Outcome outcome) {
        this(name, roll, modifiers, dc, outcome, null);
    }

    /** The die that counts. */
    public int face() {
        return second == null ? roll.total() : second.edge.keep(roll.total(), second.roll.total());
    }

    /** The die, or both dice as one handful. */
    Roll shown() {
        return second == null
                ? roll
                : new Roll(
                        new Dice(2, 20),
                        List.of(roll.total(), second.roll.total()),
                        roll.total() + second.roll.total(),
                        roll.entered() || second.roll.entered());
    }

    public int total() {
        return face() + Modifier.total(modifiers);
    }

    public boolean passed() {
        return outcome.passed();
    }
}
