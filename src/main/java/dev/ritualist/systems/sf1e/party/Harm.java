package dev.ritualist.systems.sf1e.party;

import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Condition;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one missed roll does to someone.
 *
 * @param damage after the first victim's resistance
 * @param note a consequence in free text that counts as harm
 */
public record Harm(
        String victim,
        int damage,
        @Nullable String damageType,
        List<Condition> conditions,
        @Nullable String note) {

    public boolean hurts() {
        return damage > 0 || !conditions.isEmpty() || note != null;
    }

    public Harm movedTo(String martyr) {
        return new Harm(martyr, damage, damageType, conditions, note);
    }

    /** Such as "24 fire damage and the dazed condition for 1 hour". */
    public String words(long clock, boolean withAmount) {
        List<String> parts = new ArrayList<>();
        if (damage > 0) {
            parts.add((withAmount ? damage + " " : "") + (damageType == null ? "" : damageType + " ") + "damage");
        }
        conditions.forEach(each -> parts.add("the " + each.name() + " condition" + Expiry.words(each.until(), clock)));
        if (note != null) {
            parts.add("“" + note + "”");
        }
        return parts.isEmpty() ? "no harm" : Words.list(parts);
    }
}
