package dev.ritualist.systems.secondedition.statblock;

import dev.ritualist.rules.text.Spelling;
import dev.ritualist.systems.secondedition.spell.Heightened;
import dev.ritualist.systems.secondedition.spell.Outcomes;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A description taken apart into its body, its outcomes and its heightened entries. */
record Prose(String body, Map<String, String> degrees, List<Heightened> heightening) {
    /** What follows the label begins a sentence, which tells it from a sentence that begins with "Failure". */
    static final String DEGREE = "(?i:((?:critical\\s)?(?:success|failure)))(?::\\s?|\\s(?=[^\\p{Ll}\\s]))";

    static final String HEIGHTENED =
            "(?i:heightened\\s?\\(\\s?(\\+)?\\s?(10|[1-9])(?:st|nd|rd|th)?(?:\\s(?:rank|level))?\\s?\\)):?\\s?";

    private static final Pattern OUTCOME = Pattern.compile(DEGREE);
    private static final Pattern RUNG = Pattern.compile(HEIGHTENED);
    private static final Pattern LISTED = Pattern.compile("• |.*\\|");

    static Prose of(String text, Doubts doubts) {
        StringBuilder body = new StringBuilder();
        Map<String, StringBuilder> degrees = new HashMap<>();
        Map<Rung, StringBuilder> rungs = new LinkedHashMap<>();
        StringBuilder open = body;
        boolean lastOutcome = false;
        for (String line : text.lines().toList()) {
            Matcher outcome = OUTCOME.matcher(line);
            Matcher rung = RUNG.matcher(line);
            int from = 0;
            if (rung.lookingAt()) {
                int number = Integer.parseInt(rung.group(2));
                open = new StringBuilder();
                rungs.put(rung.group(1) == null ? Rung.at(number) : Rung.every(number), open);
                from = rung.end();
                lastOutcome = false;
            } else if (rungs.isEmpty() && outcome.lookingAt()) {
                String degree = Spelling.key(outcome.group(1));
                lastOutcome = degree.equals("criticalfailure");
                if (degrees.containsKey(degree)) {
                    doubts.estimated(
                            "outcomes",
                            "There are two sets of outcomes. The first is used, and the second is in the description.");
                    open = body;
                } else {
                    open = new StringBuilder();
                    degrees.put(degree, open);
                    from = outcome.end();
                }
            } else if (lastOutcome && !LISTED.matcher(line).lookingAt()) {
                open = body;
            }
            open.append(line, from, line.length()).append('\n');
        }
        return new Prose(
                body.toString().strip(),
                degrees.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey,
                                degree -> degree.getValue().toString().strip())),
                rungs.entrySet().stream()
                        .map(entry -> entry.getKey()
                                .text(entry.getValue().toString().strip())
                                .entry())
                        .toList());
    }

    /** Each outcome as its words are read, or null if there are none. */
    @Nullable
    Outcomes outcomes(Function<String, Outcomes.Result> reading) {
        Function<String, Outcomes.@Nullable Result> of =
                degree -> Optional.ofNullable(degrees.get(degree)).map(reading).orElse(null);
        return degrees.isEmpty()
                ? null
                : new Outcomes(
                        of.apply("criticalsuccess"),
                        of.apply("success"),
                        of.apply("failure"),
                        of.apply("criticalfailure"));
    }
}
