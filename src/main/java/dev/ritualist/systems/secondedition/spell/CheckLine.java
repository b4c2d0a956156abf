package dev.ritualist.systems.secondedition.spell;

import dev.ritualist.rules.OrEmpty;
import dev.ritualist.systems.secondedition.check.Proficiency;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of a ritual's checks.
 *
 * @param skills the choice of skills; with none, any skill will do
 * @param dc a printed DC, which wins over the table's
 * @param primarySkill whether a secondary check must use, or must not use, the primary check's skill
 * @param note words that are for the GM to judge
 */
public record CheckLine(
        @OrEmpty List<Option> skills,
        @Nullable Integer dc,
        @Nullable Relation primarySkill,
        boolean mythic,
        @Nullable String note) {
    /** {@code skill} may also be Perception, a save, "lore" for any Lore, or "any". */
    public record Option(String skill, @Nullable Proficiency proficiency) {}

    public enum Relation {
        SAME,
        DIFFERENT
    }
}
