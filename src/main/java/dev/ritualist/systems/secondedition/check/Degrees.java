package dev.ritualist.systems.secondedition.check;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Outcome;
import java.util.List;

/** The four degrees of success. */
public final class Degrees {
    private Degrees() {}

    public static Outcome of(int face, int total, int dc) {
        Outcome plain = Outcome.of(total >= dc);
        int byMargin = total >= dc + 10 ? 1 : total <= dc - 10 ? -1 : 0;
        int byDie = face == 20 ? 1 : face == 1 ? -1 : 0;
        return shift(shift(plain, byMargin), byDie);
    }

    /** For a check whose finished result is then so many degrees better, or worse. */
    public static Attempt.Judge shifted(int steps) {
        return (face, total, dc) -> shift(of(face, total, dc), steps);
    }

    /** A plain d20, which has no critical results. */
    public static Attempt flat(String actor, int dc) {
        return new Attempt(actor, "flat check", List.of(), dc, (face, total, needed) -> Outcome.of(face >= needed));
    }

    @SuppressWarnings("EnumOrdinal") // The degrees are declared from worst to best.
    private static Outcome shift(Outcome outcome, int steps) {
        return Outcome.values()[Math.max(0, Math.min(3, outcome.ordinal() + steps))];
    }
}
