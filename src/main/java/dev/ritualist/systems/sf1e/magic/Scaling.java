package dev.ritualist.systems.sf1e.magic;

import dev.ritualist.dice.Dice;
import dev.ritualist.dice.Notation;
import java.util.List;

/** How a damaging 0-level spell grows. The class level is that of the character's highest single casting class. */
public final class Scaling {
    /** The class levels at which a die is added. */
    private static final List<Integer> MORE_DICE = List.of(7, 10, 13, 15, 17, 17, 19, 19);

    private Scaling() {}

    static boolean covers(Notation printed) {
        Dice dice = printed.terms().get(0).dice();
        return dice.count() == 1 && (dice.sides() <= 3 || dice.sides() == 6);
    }

    public static Dice dice(Dice printed, int classLevel) {
        int more = (int) MORE_DICE.stream().filter(level -> level <= classLevel).count();
        return more == 0 ? printed : new Dice(1 + more, Math.max(4, printed.sides()));
    }

    public static int bonus(int classLevel, int characterLevel) {
        return classLevel >= 3 ? characterLevel / 2 : 0;
    }
}
