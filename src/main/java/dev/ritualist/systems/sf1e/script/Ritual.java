package dev.ritualist.systems.sf1e.script;

import dev.ritualist.rules.Words;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A ritual as its stat block gives it.
 *
 * @param scripts one for each level, lowest first; a level may have several, told apart by their variant
 * @param lastsSeconds how long its effect lasts, if it does
 * @param optionalSteps steps that the leader may add when it begins
 * @param damageTypes where the damage type is chosen when it begins: the type for each choice, such as "fire"
 * @param summons whether it creates or summons a creature, whose CR its level limits
 */
public record Ritual(
        String name,
        @Nullable String source,
        List<Script> scripts,
        Assistants assistants,
        long roundSeconds,
        String description,
        @Nullable Long lastsSeconds,
        List<OptionalStep> optionalSteps,
        Map<String, String> damageTypes,
        boolean summons) {

    /** The steps at one level. {@code variant} is "primary" or "secondary" where a ritual has two scripts. */
    public record Script(int level, @Nullable String variant, List<Step> steps) {}

    /** A step that may be put before the script or after it. */
    public record OptionalStep(boolean first, Step step) {}

    public String id() {
        return Words.id(name);
    }
}
