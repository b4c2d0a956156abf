package dev.ritualist.systems.sf1e.statblock;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.text.Cursor;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a step in the published form, or with markers where its own words would be taken for something else. */
final class StepWriter {
    private final Step step;
    private final boolean marked;

    private StepWriter(Step step, boolean marked) {
        this.step = step;
        this.marked = marked;
    }

    static String write(Step step) {
        String plain = new StepWriter(step, false).text();
        return readsBack(plain, step) ? plain : new StepWriter(step, true).text();
    }

    /** It is tried twice over, since words may read one way at the start of a script and another after a comma. */
    private static boolean readsBack(String text, Step step) {
        Cursor cursor = new Cursor(text + ", " + text);
        try {
            return !text.contains("\"") && ScriptReader.read(cursor).equals(List.of(step, step)) && cursor.done();
        } catch (Refused misread) {
            return false;
        }
    }

    private String text() {
        String inside = Stream.of(words(step.names(), "name"), cost(), Checks.write(step.checks()), miss())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
        return action() + (inside.isEmpty() ? "" : " (" + inside + ")");
    }

    private String action() {
        if (step.custom() == null) {
            return step.title();
        }
        return (marked ? "\"" + step.title() + "\"" : step.title())
                + (step.leaderOnly() ? " [custom]" : " [custom, anyone]");
    }

    private String cost() {
        Step.Cost cost = step.cost();
        if (cost == null) {
            return "";
        }
        List<String> parts = new ArrayList<>();
        if (cost.offering() != null && (marked || !cost.items())) {
            parts.add(words(cost.offering(), "offering"));
        }
        if (cost.items()) {
            String things = marked || cost.offering() == null ? "items" : cost.offering();
            parts.add(things + (cost.credits() == null ? "" : " worth " + Words.count(cost.credits(), "credit")));
        }
        if (cost.resolve() > 0) {
            parts.add(Words.count(cost.resolve(), "Resolve Point"));
        }
        return String.join(marked ? ", " : " and ", parts);
    }

    private String miss() {
        List<String> parts = new ArrayList<>();
        String type = step.damageType();
        if (step.damage()) {
            parts.add(
                    type == null
                            ? "damage"
                            : Harms.DAMAGE_TYPES.contains(type) ? type + " damage" : tagged(type, "damage"));
        }
        for (Step.Affliction condition : step.conditions()) {
            String words = condition.name()
                    + (condition.seconds() == null ? "" : " for " + GameTime.words(condition.seconds()));
            parts.add(Harms.CONDITIONS.contains(condition.name()) ? words : tagged(words, "condition"));
        }
        if (step.note() != null) {
            parts.add(step.noteIsHarm() ? tagged(step.note(), "harm") : words(step.note(), "note"));
        }
        if (step.onMiss() != Step.OnMiss.CONTINUE) {
            parts.add(step.onMiss().name().toLowerCase(Locale.ROOT));
        } else if (marked && parts.isEmpty() && step.checks().contains(Step.GM_PICKS)) {
            // "Speak the Name (see text)" alone describes the name, and is no roll.
            parts.add("continue");
        }
        return String.join(", ", parts);
    }

    private String words(@Nullable String words, String tag) {
        return words == null ? "" : marked ? tagged(words, tag) : words;
    }

    private String tagged(String words, String tag) {
        return (marked ? "\"" + words + "\"" : words) + " [" + tag + "]";
    }
}
