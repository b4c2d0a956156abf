package dev.ritualist.systems.secondedition.check;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.world.Bonus;
import java.util.ArrayList;
import java.util.List;

/** How bonuses and penalties add up. */
public final class Stacking {
    public static final String CIRCUMSTANCE = "circumstance";
    public static final String STATUS = "status";
    public static final String ITEM = "item";

    private Stacking() {}

    /** Of each type only the highest bonus and the worst penalty count. Untyped ones all do. */
    public static List<Modifier> of(List<Bonus> bonuses) {
        List<Bonus> counted = new ArrayList<>();
        for (Bonus bonus : bonuses) {
            if (bonus.value() != 0 && counted.stream().noneMatch(other -> eclipses(other, bonus))) {
                counted.removeIf(other -> eclipses(bonus, other));
                counted.add(bonus);
            }
        }
        return Copy.each(counted, bonus -> new Modifier(bonus.source(), bonus.value()));
    }

    private static boolean eclipses(Bonus one, Bonus other) {
        return one.type() != null
                && one.type().equals(other.type())
                && (one.value() > 0) == (other.value() > 0)
                && Math.abs(one.value()) >= Math.abs(other.value());
    }
}
