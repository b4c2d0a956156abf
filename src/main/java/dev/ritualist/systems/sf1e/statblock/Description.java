package dev.ritualist.systems.sf1e.statblock;

import dev.ritualist.rules.Words;
import dev.ritualist.rules.text.Cursor;
import dev.ritualist.rules.text.Durations;
import dev.ritualist.rules.text.Paste;
import dev.ritualist.rules.text.Spelling;
import dev.ritualist.systems.sf1e.script.Ritual;
import dev.ritualist.systems.sf1e.script.Step;
import dev.ritualist.systems.sf1e.script.StepAction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a ritual's description says plainly, although no label does. */
final class Description {
    private static final Pattern LASTS =
            Cursor.words("(?:^|\\. |\\b(\\w++)(?: of th(?:is|e) ritual)? )lasts? (?:for )?(" + Durations.LENGTH
                    + ")(?! (?:per|for each|plus)\\b)");
    private static final Set<String> EFFECTS =
            Set.of("effect", "effects", "bonus", "bonuses", "benefit", "benefits", "it", "this");
    private static final Pattern SUMMONS = Cursor.words(
            "^you summon (?:an?|one)\\b|\\b(?:summon|create|conjure|call|animate)s?\\b[^.]{0,120}\\bCR\\b");
    private static final Pattern DAMAGE_TYPE = Cursor.words(
            "\\b(" + String.join("|", Harms.DAMAGE_TYPES) + ")(?: damage)? for (?:an?|the) (\\p{L}{1,30})\\b");
    private static final Pattern OPTIONAL = Cursor.words(
            "\\b(?:can|may) add (?:the|an?) ([\\p{L}\\s]{1,30}?) (?:ritual )?(?:action|step) (?:to|at) the (beginning|start|end) of");
    private static final Pattern REQUIRES =
            Cursor.words("\\brequires an? ([^.;]{1,80}?)(?: check| save| saving throw|[.;])");
    private static final Pattern MISSED = Cursor.words("\\bif you fail [^.,]{1,100}+, ([^.]{1,300}+)\\.");

    private Description() {}

    static @Nullable Long lasts(String name, String description) {
        List<Long> lengths = LASTS.matcher(description)
                .results()
                .filter(said -> said.group(1) == null
                        || EFFECTS.contains(Spelling.key(said.group(1)))
                        || Words.id(name).endsWith(Spelling.key(said.group(1))))
                .map(said -> Durations.seconds(said.group(2)))
                .distinct()
                .toList();
        return lengths.size() == 1 ? lengths.get(0) : null;
    }

    static boolean summons(String name, String description) {
        return Words.id(name).startsWith("summon-")
                || SUMMONS.matcher(description).find();
    }

    /** As in "cold for a water elemental". One alone is no choice. */
    static Map<String, String> damageTypes(String description) {
        Map<String, String> types = new LinkedHashMap<>();
        DAMAGE_TYPE
                .matcher(description)
                .results()
                .forEach(said -> types.put(Spelling.key(said.group(2)), Spelling.key(said.group(1))));
        return types.size() < 2 ? Map.of() : Collections.unmodifiableMap(types);
    }

    /** As in "You can add the Speak the Name action to the end of the script." */
    static List<Ritual.OptionalStep> optionalSteps(String description) {
        var offers = OPTIONAL.matcher(description).results().toList();
        List<Ritual.OptionalStep> steps = new ArrayList<>();
        for (int i = 0; i < offers.size(); i++) {
            String about = description.substring(
                    offers.get(i).end(),
                    i + 1 < offers.size() ? offers.get(i + 1).start() : description.length());
            boolean first = !offers.get(i).group(2).equalsIgnoreCase("end");
            Actions.named(offers.get(i).group(1))
                    .ifPresent(action -> steps.add(new Ritual.OptionalStep(first, step(action, about))));
        }
        return List.copyOf(steps);
    }

    private static Step step(StepAction action, String about) {
        Miss harmless = new Miss(List.of());
        if (action == StepAction.SACRIFICE) {
            return harmless.step(action, null, List.of(), new Step.Cost(0, false, null, "see text"), null);
        }
        Matcher requires = REQUIRES.matcher(about);
        List<String> checks = requires.find() ? Checks.of(new Part("", requires.group(1), "")) : List.of();
        if (checks.isEmpty() && action == StepAction.SPEAK_THE_NAME) {
            return harmless.step(action, null, checks, null, null);
        }
        Matcher missed = MISSED.matcher(about);
        Miss miss = missed.find() ? new Miss(List.of(new Part("", Paste.oneLine(missed.group(1)), "note"))) : harmless;
        return miss.step(action, null, checks.isEmpty() ? List.of(Step.GM_PICKS) : checks, null, null);
    }
}
