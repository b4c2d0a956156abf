package dev.ritualist.table;

import dev.ritualist.dice.DiceSource;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** A command tried out for a form that is still being filled in. It changes nothing and uses none of the dice. */
public record Rehearsal(@Nullable Refusal refusal, Preview preview) {
    /** They differ from roll to roll, so that a rule to roll again comes to an end. */
    private static final DiceSource STAND_INS =
            (draw, dice) -> Collections.nCopies(dice.count(), 1 + Math.floorMod(draw.index(), dice.sides()));

    public static Rehearsal of(Table table, String seat, Submission submission) {
        Refusal refusal = null;
        try {
            new Turn(table, new Origin(seat, null, null), submission, 0, STAND_INS, null).decide();
        } catch (Refused refused) {
            refusal = refused.refusal();
        }
        boolean mayLook = refusal == null || !refusal.code().equals("forbidden");
        return new Rehearsal(
                refusal,
                mayLook && submission.action() instanceof Command
                        ? Game.command(submission.action()).preview(table.game().state(), table.sight(seat))
                        : Preview.NOTHING);
    }
}
