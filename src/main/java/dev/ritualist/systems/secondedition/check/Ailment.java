package dev.ritualist.systems.secondedition.check;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.world.Bonus;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A condition's name taken apart: "stupefied 2 (casting fatigue)" has a kind, a value and a cause. */
public record Ailment(String kind, int value, String cause) {
    public static final String DEAD = "dead";
    public static final String DRAINED = "drained";
    public static final String FATIGUED = "fatigued";
    public static final String RESTRAINED = "restrained";
    public static final String STUPEFIED = "stupefied";
    public static final String CASTING_FATIGUE = " (casting fatigue)";
    public static final String BLOODLINE_RELEASE = " (bloodline release)";
    private static final Pattern NAME = Pattern.compile("(.*?)(?:\\s*(\\d{1,2}))?( \\(.*\\))?", Pattern.DOTALL);

    public static Ailment of(String name) {
        Matcher parts = NAME.matcher(name);
        return parts.matches()
                ? new Ailment(
                        parts.group(1),
                        Integer.parseInt(requireNonNullElse(parts.group(2), "1")),
                        requireNonNullElse(parts.group(3), ""))
                : new Ailment(name, 1, "");
    }

    /** The value of the condition of this name if it is of that kind, or else 0. */
    public static int valueIn(String name, String kind) {
        if (!name.startsWith(kind)) {
            return 0;
        }
        Ailment ailment = of(name);
        return ailment.kind.equals(kind) ? ailment.value : 0;
    }

    public String name() {
        return kind + " " + value + cause;
    }

    /** The penalties that it brings. Some apply to whatever rests on an attribute. */
    public Stream<Bonus> penalties(String name) {
        return switch (kind) {
            case "frightened", "sickened" -> status(name, value, Bonus.ALL);
            case STUPEFIED -> status(name, value, "intelligence", "wisdom", "charisma");
            case DRAINED -> status(name, value, "constitution");
            case "clumsy" -> status(name, value, "dexterity");
            case "enfeebled" -> status(name, value, "strength");
            case FATIGUED -> status(name, 1, "ac", "saves");
            case "off-guard", "paralyzed", RESTRAINED -> offGuard(name);
            case "unconscious" -> Stream.concat(status(name, 4, "ac", Skills.PERCEPTION, "reflex"), offGuard(name));
            default -> Stream.empty();
        };
    }

    private static Stream<Bonus> status(String name, int penalty, String... rolls) {
        return Stream.of(rolls).map(roll -> new Bonus(name, Stacking.STATUS, -penalty, roll, null));
    }

    private static Stream<Bonus> offGuard(String name) {
        return Stream.of(new Bonus(name, Stacking.CIRCUMSTANCE, -2, "ac", null));
    }
}
