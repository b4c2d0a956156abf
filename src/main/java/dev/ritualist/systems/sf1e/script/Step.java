package dev.ritualist.systems.sf1e.script;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of a script.
 *
 * @param custom the name of a custom action, and who may take it
 * @param checks the skills to choose from, or one save, in camel case ("lifeScience", "professionCook", "will");
 *     {@link #GM_PICKS} alone for "see text"; empty if there is no roll
 * @param damageType in lower case, if the script gives one
 * @param cost what must be given up
 * @param names what Speak the Name must name
 * @param note a consequence in free text, for the GM
 * @param noteIsHarm whether that note is a harm that a martyr can take
 */
public record Step(
        StepAction action,
        @Nullable Custom custom,
        List<String> checks,
        boolean damage,
        @Nullable String damageType,
        List<Affliction> conditions,
        OnMiss onMiss,
        @Nullable Cost cost,
        @Nullable String names,
        @Nullable String note,
        boolean noteIsHarm) {

    public static final String GM_PICKS = "seeText";

    public enum OnMiss {
        RETRY,
        FAILURE,
        CONTINUE
    }

    public record Custom(String name, boolean leaderOnly) {}

    /** A condition, in lower case, that a miss brings. With no seconds it lasts until a night's rest. */
    public record Affliction(String name, @Nullable Long seconds) {}

    /**
     * A sacrifice.
     *
     * @param resolve the Resolve Points that the leader loses
     * @param items whether it takes things of value
     * @param credits what they must be worth, if not the table's value
     * @param offering the script's words for what is offered; without {@code items} it has no price
     */
    public record Cost(
            int resolve,
            boolean items,
            @Nullable Long credits,
            @Nullable String offering) {}

    public String title() {
        return custom == null ? action.title() : custom.name();
    }

    public boolean leaderOnly() {
        return custom == null ? action.leaderOnly() : custom.leaderOnly();
    }
}
