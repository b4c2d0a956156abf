package dev.ritualist.systems.sf1e.party;

import dev.ritualist.rules.world.Condition;
import java.util.List;
import java.util.stream.Stream;

/** The conditions that the rules act on. */
public final class Conditions {
    public static final String FATIGUED = "fatigued";
    public static final String EXHAUSTED = "exhausted";
    public static final String SHAKEN = "shaken";
    public static final String FRIGHTENED = "frightened";
    public static final String SICKENED = "sickened";
    public static final String UNCONSCIOUS = "unconscious";

    private static final List<String> DISABLING = List.of("dazed", "stunned", "nauseated", "paralyzed", UNCONSCIOUS);

    public static final List<String> WITH_EFFECTS = Stream.concat(
                    Stream.of(SHAKEN, FRIGHTENED, SICKENED, FATIGUED, EXHAUSTED), DISABLING.stream())
            .toList();

    private Conditions() {}

    public static boolean disables(Condition condition) {
        return DISABLING.contains(condition.name());
    }
}
