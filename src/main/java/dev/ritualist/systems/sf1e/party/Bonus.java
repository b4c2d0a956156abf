package dev.ritualist.systems.sf1e.party;

import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Refusal;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A bonus or penalty that a character carries.
 *
 * @param type in lower case, or none for an untyped one
 * @param appliesTo "all", "skills", "saves", or one skill or save
 */
public record Bonus(
        String source,
        @Nullable String type,
        int value,
        String appliesTo,
        @Nullable Long until) {
    public static final String CIRCUMSTANCE = "circumstance";
    public static final String ALL = "all";
    public static final List<String> GROUPS = List.of(ALL, "skills", "saves");
    public static final int MOST = 50;
    public static final int LOWEST = -50;
    public static final int HIGHEST = 100;

    /**
     * Those that count. Of one type only the highest does, but untyped bonuses add, and circumstance bonuses and
     * penalties add unless they share a source.
     */
    public static List<Modifier> stack(List<Bonus> bonuses) {
        Map<Object, Bonus> counted = new LinkedHashMap<>();
        for (Bonus bonus : bonuses) {
            Object rivals = bonus.rivals().map(Object.class::cast).orElse(counted.size());
            counted.merge(rivals, bonus, (one, other) -> Math.abs(other.value) > Math.abs(one.value) ? other : one);
        }
        return counted.values().stream()
                .map(bonus -> new Modifier(bonus.source, bonus.value))
                .toList();
    }

    public boolean aids(String check) {
        return appliesTo.equals(ALL)
                || appliesTo.equals(check)
                || appliesTo.equals(Skills.isSave(check) ? "saves" : "skills");
    }

    public Optional<Refusal> check() {
        return Refusal.badText(source, 60, "A modifier's source")
                .or(() -> Terms.check(type, "A modifier's type"))
                .or(() -> Refusal.outside(value, LOWEST, HIGHEST, "A modifier"))
                .or(() -> Refusal.badText(appliesTo, 60, "What a modifier applies to"))
                .or(() -> Refusal.unless(
                        GROUPS.contains(appliesTo) || Skills.isSkill(appliesTo) || Skills.isSave(appliesTo),
                        "invalid",
                        () -> "A modifier applies to all, skills, saves, or one skill or save, not \"" + appliesTo
                                + "\"."));
    }

    /** What it shares with the others that it does not add to. */
    private Optional<String> rivals() {
        if (value < 0) {
            return Optional.of("penalty from " + source);
        }
        return CIRCUMSTANCE.equals(type) ? Optional.of("circumstance from " + source) : Optional.ofNullable(type);
    }
}
