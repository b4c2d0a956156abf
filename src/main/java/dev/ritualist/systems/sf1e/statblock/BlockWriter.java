package dev.ritualist.systems.sf1e.statblock;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.text.Cursor;
import dev.ritualist.systems.sf1e.script.Ritual;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a stat block. A label of our own appears when it has something to say, or the description would mislead. */
final class BlockWriter {
    private static final Pattern PLAIN_NAME =
            Cursor.words("(?!.*\\b(?:level|source|script|assistant|round))\\p{L}[\\p{L}'’\\s-]*+(?<=\\p{L})");

    private final Ritual ritual;
    private final StringBuilder text = new StringBuilder();

    BlockWriter(Ritual ritual) {
        this.ritual = ritual;
    }

    String write() {
        List<Integer> levels =
                ritual.scripts().stream().map(Ritual.Script::level).distinct().toList();
        String name = ritual.name();
        boolean plain =
                PLAIN_NAME.matcher(name).matches() && Names.readable(name).equals(name);
        text.append(plain ? name : "\"" + name + "\"")
                .append(" - Level ")
                .append(Levels.write(levels, Integer::toString))
                .append('\n');
        String source = ritual.source();
        if (source != null) {
            entry("Source", hasLabel(source) || source.startsWith("\"") ? "\"" + source + "\"" : source);
        }
        scripts(levels);
        entry("Assistants", AssistantsEntry.write(ritual.assistants()));
        entry("Round Length", GameTime.words(ritual.roundSeconds()));
        extras();
        String description = ritual.description();
        if (!description.isBlank()) {
            text.append(needsLabel(description) ? "\nDescription:\n" : "\n")
                    .append(description.lines().filter(line -> !line.isBlank()).collect(Collectors.joining("\n\n")))
                    .append('\n');
        }
        return text.toString();
    }

    /** Levels that have the same scripts share their lines. */
    private void scripts(List<Integer> levels) {
        Map<List<String>, List<Integer>> shared = new LinkedHashMap<>();
        for (int level : levels) {
            List<String> lines = ritual.scripts().stream()
                    .filter(script -> script.level() == level)
                    .map(script -> (script.variant() == null ? "" : Words.title(script.variant()) + " ") + "Script: "
                            + script.steps().stream().map(StepWriter::write).collect(Collectors.joining(", ")))
                    .toList();
            shared.computeIfAbsent(lines, same -> new ArrayList<>()).add(level);
        }
        shared.forEach((lines, at) ->
                lines.forEach(line -> text.append(shared.size() == 1 ? "" : Levels.write(at, Levels::ordinal) + " ")
                        .append(line)
                        .append('\n')));
    }

    private void extras() {
        String description = ritual.description();
        ritual.optionalSteps()
                .forEach(optional -> entry(
                        optional.first() ? "Optional First Step" : "Optional Last Step",
                        StepWriter.write(optional.step())));
        if (ritual.optionalSteps().isEmpty()
                && !Description.optionalSteps(description).isEmpty()) {
            entry("Optional Steps", "none");
        }
        if (!ritual.damageTypes().isEmpty()
                || !Description.damageTypes(description).isEmpty()) {
            StringJoiner types = new StringJoiner(", ").setEmptyValue("none");
            ritual.damageTypes().forEach((choice, type) -> types.add(choice + " (" + type + ")"));
            entry("Damage Types", types.toString());
        }
        if (ritual.summons() || Description.summons(ritual.name(), description)) {
            entry("Summons", ritual.summons() ? "yes" : "no");
        }
        Long lasts = ritual.lastsSeconds();
        if (lasts != null || Description.lasts(ritual.name(), description) != null) {
            entry("Lasts", lasts == null ? "none" : GameTime.words(lasts));
        }
    }

    private static boolean needsLabel(String description) {
        return hasLabel(description) || !BlockReader.beginsProse(new Cursor(description));
    }

    private static boolean hasLabel(String words) {
        return Label.next(new Cursor(words), 0) < words.length();
    }

    private void entry(String label, String value) {
        text.append(label).append(": ").append(value).append('\n');
    }
}
