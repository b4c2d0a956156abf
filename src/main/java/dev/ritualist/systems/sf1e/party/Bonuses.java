package dev.ritualist.systems.sf1e.party;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Which of a character's bonuses and penalties count towards a roll. */
public final class Bonuses {
    public static final String CIRCUMSTANCE = "circumstance";
    static final String SKILLS = "skills";
    static final String SAVES = "saves";

    private Bonuses() {}

    /** The sheet's figure for a skill or save, and all that changes it. {@code also} are bonuses for this roll alone. */
    public static List<Modifier> on(String check, Ritualist who, List<Bonus> also) {
        Modifier listed = new Modifier(Skills.title(check), who.bonus(check));
        List<Modifier> modifiers = List.of(listed);
        if (!who.modifiers().isEmpty() || !also.isEmpty()) {
            List<Bonus> bonuses = Copy.joined(Copy.where(who.modifiers(), bonus -> aids(bonus, check)), also);
            modifiers = Copy.joined(modifiers, stack(bonuses));
        }
        return who.conditions().isEmpty() ? modifiers : Copy.joined(modifiers, Penalties.on(check, who.vitals()));
    }

    /**
     * Those that count. Of one type only the highest does, but untyped bonuses add, and circumstance bonuses and
     * penalties add unless they share a source.
     */
    private static List<Modifier> stack(List<Bonus> bonuses) {
        Map<Object, Bonus> counted = new LinkedHashMap<>();
        for (Bonus bonus : bonuses) {
            Object rivals = rivals(bonus).map(Object.class::cast).orElse(counted.size());
            counted.merge(rivals, bonus, (one, other) -> Math.abs(other.value()) > Math.abs(one.value()) ? other : one);
        }
        return Copy.each(counted.values(), bonus -> new Modifier(bonus.source(), bonus.value()));
    }

    private static boolean aids(Bonus bonus, String check) {
        String rolls = bonus.appliesTo();
        return rolls.equals(Bonus.ALL) || rolls.equals(check) || rolls.equals(Skills.isSave(check) ? SAVES : SKILLS);
    }

    /** What it shares with the others that it does not add to. */
    private static Optional<String> rivals(Bonus bonus) {
        if (bonus.value() < 0) {
            return Optional.of("penalty from " + bonus.source());
        }
        return CIRCUMSTANCE.equals(bonus.type())
                ? Optional.of("circumstance from " + bonus.source())
                : Optional.ofNullable(bonus.type());
    }
}
