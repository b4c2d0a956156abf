package dev.ritualist.systems.shadowdark.sheet;

import dev.ritualist.rules.Words;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The abilities that spells are cast with. */
public enum Ability {
    INTELLIGENCE,
    WISDOM,
    CHARISMA;

    /** The six keys of a sheet's {@code abilities}. */
    public static final List<String> KEYS =
            List.of("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma");

    /** What a class, in lower case, casts with. None means that it lacks the spellcasting talent. */
    public static @Nullable Ability of(String className) {
        return switch (Words.id(className)) {
            case "wizard" -> INTELLIGENCE;
            case "priest", "seer" -> WISDOM;
            case "witch", "knight-of-st-ydris" -> CHARISMA;
            default -> null;
        };
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
