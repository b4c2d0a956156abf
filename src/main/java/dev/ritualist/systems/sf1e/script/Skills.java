package dev.ritualist.systems.sf1e.script;

import dev.ritualist.rules.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The skills and saves that a ritual can call for, by their camel-case keys. */
public final class Skills {
    public static final String MYSTICISM = "mysticism";
    public static final String FORTITUDE = "fortitude";
    public static final String REFLEX = "reflex";
    public static final String WILL = "will";

    /** It may have a speciality, as in "professionCook". */
    public static final String PROFESSION = "profession";

    public static final List<String> SAVES = List.of(FORTITUDE, REFLEX, WILL);
    public static final List<String> ALL = List.of(
            "acrobatics",
            "athletics",
            "bluff",
            "computers",
            "culture",
            "diplomacy",
            "disguise",
            "engineering",
            "intimidate",
            "lifeScience",
            "medicine",
            MYSTICISM,
            "perception",
            "physicalScience",
            "piloting",
            PROFESSION,
            "senseMotive",
            "sleightOfHand",
            "stealth",
            "survival");

    private static final Set<String> TRAINED_ONLY = Set.of(
            "computers",
            "culture",
            "engineering",
            "lifeScience",
            "medicine",
            MYSTICISM,
            "physicalScience",
            "sleightOfHand");
    private static final Set<String> STRENGTH_OR_DEXTERITY =
            Set.of("acrobatics", "athletics", "piloting", "sleightOfHand", "stealth", REFLEX);

    private static final Map<String, String> TITLES =
            Stream.concat(ALL.stream(), SAVES.stream()).collect(Collectors.toMap(key -> key, Skills::spellOut));

    private Skills() {}

    public static boolean isSave(String key) {
        return SAVES.contains(key);
    }

    public static boolean isSkill(String key) {
        return ALL.contains(key) || key.startsWith(PROFESSION);
    }

    public static boolean needsTraining(String key) {
        return TRAINED_ONLY.contains(key) || key.startsWith(PROFESSION);
    }

    /** Whether fatigue and exhaustion weigh on this skill or save. */
    public static boolean restsOnStrengthOrDexterity(String key) {
        return STRENGTH_OR_DEXTERITY.contains(key);
    }

    public static String title(String key) {
        String known = TITLES.get(key);
        return known == null ? spellOut(key) : known;
    }

    private static String spellOut(String key) {
        if (key.startsWith(PROFESSION) && !key.equals(PROFESSION)) {
            return "Profession ("
                    + Words.title(key.substring(PROFESSION.length())).toLowerCase(Locale.ROOT) + ")";
        }
        return Words.title(key).replace(" Of ", " of ");
    }
}
