package dev.ritualist.rules;

import dev.ritualist.dice.Dice;
import dev.ritualist.dice.Roll;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A check not yet rolled. Its chance and its result come from the same judge, so they cannot disagree. */
public record Attempt(
        String actor,
        String name,
        List<Modifier> modifiers,
        int dc,
        Judge judge,
        @Nullable Edge edge) {
    /** A game's rule for reading a d20. */
    @FunctionalInterface
    public interface Judge {
        Outcome outcome(int face, int total, int dc);
    }

    /** A tie passes, and no face is special. */
    public static final Judge BY_TOTAL = (face, total, dc) -> Outcome.of(total >= dc);

    public Attempt(String actor, String name, List<Modifier> modifiers, int dc, Judge judge) {
        this(actor, name, modifiers, dc, judge, null);
    }

    public int bonus() {
        return Modifier.total(modifiers);
    }

    public double chance() {
        int bonus = bonus();
        int passing = 0;
        for (int face = 1; face <= 20; face++) {
            if (judge.outcome(face, face + bonus, dc).passed()) {
                passing += edge == null ? 20 : edge.ways(face);
            }
        }
        return passing / 400.0;
    }

    /** A second die is a roll of its own, since a total of the two would not say which to keep. */
    public Check roll(Play<?> play) {
        Roll roll = play.roll(actor, Dice.D20, name);
        Check.Second second = edge == null
                ? null
                : new Check.Second(edge, play.roll(actor, Dice.D20, name + " again, with " + edge.words()));
        int face = second == null
                ? roll.total()
                : second.edge().keep(roll.total(), second.roll().total());
        return new Check(name, roll, modifiers, dc, judge.outcome(face, face + bonus(), dc), second);
    }

    /** The choice to make this attempt, with a detail such as "Mysticism +10 vs DC 16". */
    public Choice offer(Action command, String label, Sight sight) {
        String detail = name + " " + Words.signed(bonus()) + (edge == null ? "" : " with " + edge.words())
                + (sight.seesDcs() ? " vs DC " + dc : "");
        return new Choice(command, label, sight.dc(chance()), detail, null, null);
    }
}
