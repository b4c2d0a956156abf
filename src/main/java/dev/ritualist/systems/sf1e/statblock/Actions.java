package dev.ritualist.systems.sf1e.statblock;

import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.text.Spelling;
import dev.ritualist.rules.text.Unreadable;
import dev.ritualist.systems.sf1e.script.StepAction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The names of the standard actions. */
final class Actions {
    /** The start of a step, as far as its parenthesis. */
    static final String OPENING =
            "(?:(?:(?:gather|shape|release) power|invoke entity|open the way|prepare the (?:area|space)"
                    + "|sacrifice|speak the name) ?\\(|[^\\[\\](),;:.]{1,60}+\\[custom)";

    private static final Map<String, StepAction> BY_NAME = byName();

    private Actions() {}

    static Optional<StepAction> named(String words) {
        return Spelling.exact(words, BY_NAME.keySet()).map(BY_NAME::get);
    }

    static boolean resembles(String words) {
        return Spelling.near(words, BY_NAME.keySet()).isPresent();
    }

    static Refused unknown(String words) {
        List<String> titles = standard().map(StepAction::title).toList();
        return Unreadable.words(
                words,
                Spelling.hint(words, BY_NAME.keySet()) + "Expected an action: " + Words.list(titles, "or")
                        + ". Mark an action of your own like this: Ring the Bell [custom] (Culture; retry).");
    }

    private static Stream<StepAction> standard() {
        return Stream.of(StepAction.values()).filter(action -> action != StepAction.CUSTOM_ACTION);
    }

    private static Map<String, StepAction> byName() {
        Map<String, StepAction> names = new LinkedHashMap<>();
        standard().forEach(action -> names.put(action.title(), action));
        names.put("Prepare the Space", StepAction.PREPARE_THE_AREA);
        standard().forEach(action -> names.putIfAbsent(action.title().replace(" the ", " "), action));
        return names;
    }
}
