package dev.ritualist.systems.secondedition.check;

import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.OrEmpty;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bonus or penalty.
 *
 * @param appliesTo "all", "skills", "saves", "attacks", "ac", "spellDc", or one skill or save
 */
public record Bonus(
        @OrEmpty String source,
        Type type,
        int value,
        String appliesTo,
        @Nullable Long until) {
    public static final String ALL = "all";

    public enum Type {
        CIRCUMSTANCE,
        STATUS,
        ITEM,
        UNTYPED
    }

    public static Bonus of(String source, Type type, int value) {
        return new Bonus(source, type, value, ALL, null);
    }

    public Bonus from(String source) {
        return new Bonus(source, type, value, appliesTo, until);
    }

    /** Of each type only the highest bonus and the worst penalty count. Untyped ones all do. */
    public static List<Modifier> stack(List<Bonus> bonuses) {
        List<Bonus> counted = new ArrayList<>();
        for (Bonus bonus : bonuses) {
            if (bonus.value != 0 && counted.stream().noneMatch(other -> other.eclipses(bonus))) {
                counted.removeIf(bonus::eclipses);
                counted.add(bonus);
            }
        }
        return counted.stream()
                .map(bonus -> new Modifier(bonus.source, bonus.value))
                .toList();
    }

    private boolean eclipses(Bonus other) {
        return type == other.type
                && type != Type.UNTYPED
                && (value > 0) == (other.value > 0)
                && Math.abs(value) >= Math.abs(other.value);
    }
}
