package dev.ritualist.systems.sf1e.party;

import dev.ritualist.rules.Expiry;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A condition in force. With no end it lasts until a night's rest. */
public record Condition(String name, @Nullable Long until) {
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
    public static final int MOST = 50;

    public boolean disables() {
        return DISABLING.contains(name);
    }

    boolean outlasts(Condition other) {
        return !Objects.equals(Expiry.later(until, other.until), other.until);
    }
}
