package dev.ritualist.systems.secondedition.check;

import dev.ritualist.rules.Words;
import java.util.List;
import java.util.regex.Pattern;

/** Skills, saves and Perception, by their camel-case keys. */
public final class Skills {
    public static final String ANY = "any";
    public static final String LORE = "lore";
    public static final String PERCEPTION = "perception";
    public static final List<String> SAVES = List.of("fortitude", "reflex", "will");
    public static final List<String> STANDARD = List.of(
            "acrobatics arcana athletics crafting deception diplomacy intimidation medicine nature occultism performance religion society stealth survival thievery"
                    .split(" "));
    private static final Pattern KEY = Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{N}]{0,59}");

    private Skills() {}

    public static boolean isKey(String key) {
        return KEY.matcher(key).matches();
    }

    public static boolean isLore(String key) {
        return key.equals(LORE) || key.endsWith("Lore");
    }

    /** Everyone is at least trained in saves and Perception, which are no skills. */
    public static boolean isSkill(String key) {
        return !SAVES.contains(key) && !key.equals(PERCEPTION);
    }

    public static Attribute attribute(String key) {
        return switch (key) {
            case "athletics" -> Attribute.STRENGTH;
            case "acrobatics", "piloting", "reflex", "stealth", "thievery" -> Attribute.DEXTERITY;
            case "fortitude" -> Attribute.CONSTITUTION;
            case "medicine", "nature", PERCEPTION, "religion", "survival", "will" -> Attribute.WISDOM;
            case "deception", "diplomacy", "intimidation", "performance" -> Attribute.CHARISMA;
            default -> Attribute.INTELLIGENCE;
        };
    }

    /** Such as "Arcana or any Lore". */
    public static String either(List<String> keys) {
        return keys.isEmpty()
                ? "any skill"
                : Words.list(keys.stream().map(Skills::words).toList(), "or");
    }

    public static String words(String key) {
        return key.equals(ANY) ? "any skill" : key.equals(LORE) ? "any Lore" : Words.title(key);
    }
}
