package dev.ritualist.rules;

import dev.ritualist.dice.Dice;
import dev.ritualist.dice.Roll;
import java.util.List;

/** A check not yet rolled. Its chance and its result come from the same judge, so they cannot disagree. */
public record Attempt(String actor, String name, List<Modifier> modifiers, int dc, Judge judge) {
    /** A game's rule for reading a d20. */
    @FunctionalInterface
    public interface Judge {
        Outcome outcome(int face, int total, int dc);
    }

    public int bonus() {
        return Modifier.total(modifiers);
    }

    public double chance() {
        int bonus = bonus();
        int passing = 0;
        for (int face = 1; face <= 20; face++) {
            passing += judge.outcome(face, face + bonus, dc).passed() ? 1 : 0;
        }
        return passing / 20.0;
    }

    public Check roll(Play<?> play) {
        Roll roll = play.roll(actor, Dice.D20, name);
        return new Check(name, roll, modifiers, dc, judge.outcome(roll.total(), roll.total() + bonus(), dc));
    }

    /** The choice to make this attempt, with a detail such as "Mysticism +10 vs DC 16". */
    public Choice offer(Action command, String label, Sight sight) {
        return Choice.of(command, label)
                .withChance(sight.dc(chance()))
                .withDetail(name + " " + Words.signed(bonus()) + (sight.seesDcs() ? " vs DC " + dc : ""));
    }
}
