package dev.ritualist.systems.sf1e.statblock;

import dev.ritualist.rules.text.Cursor;
import dev.ritualist.rules.text.Unreadable;
import dev.ritualist.systems.sf1e.script.Ritual;
import dev.ritualist.systems.sf1e.script.RitualLimits;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The scripts of a stat block, gathered under their labels and then given to their levels. */
final class Scripts {
    private static final Pattern VARIES =
            Cursor.words("(?:varies(?: (?:by|with) level)?|see (?:text|below))\\b(?! ?\\[)(?: ?\\(see \\w++\\))?\\.?");
    private static final int MOST = 2 * RitualLimits.HIGHEST_LEVEL;

    /** {@code levels} is empty for a script that takes those of the title. */
    private record Labelled(List<Integer> levels, @Nullable String variant, List<Step> steps) {}

    private final List<Labelled> scripts = new ArrayList<>();
    private @Nullable String variant;

    boolean isEmpty() {
        return scripts.isEmpty();
    }

    boolean giveLevels() {
        return scripts.stream().noneMatch(script -> script.levels.isEmpty());
    }

    /** Reads from a script's label, or its level's. */
    void read(Cursor cursor, Label label) {
        int start = cursor.at();
        List<Integer> levels = label == Label.SCRIPT_LEVEL ? Levels.read(label.take(cursor)) : List.of();
        if (Label.at(cursor).equals(Optional.of(Label.SCRIPT))) {
            String words = Label.SCRIPT.take(cursor);
            variant = RitualLimits.VARIANTS.stream()
                    .filter(words::contains)
                    .findFirst()
                    .orElse(null);
        }
        boolean varies = levels.isEmpty() && cursor.skip(VARIES);
        if (varies || (levels.isEmpty() && Label.at(cursor).equals(Optional.of(Label.SCRIPT_LEVEL)))) {
            return;
        }
        if (cursor.done()
                || Label.at(cursor).filter(next -> next.isSure(cursor)).isPresent()) {
            throw Unreadable.words(
                    cursor.since(start), "Expected steps after it, such as \"Gather Power (Mysticism; retry)\".");
        }
        boolean again = scripts.stream()
                .anyMatch(script -> Objects.equals(script.variant, variant) && script.levels.equals(levels));
        if (again || scripts.size() == MOST) {
            throw cursor.unreadable(start, "That script is given twice. Paste one ritual at a time.");
        }
        scripts.add(new Labelled(levels, variant, ScriptReader.read(cursor)));
    }

    /** A title gives every level, or only the lowest, or none if each script has its own. */
    List<Ritual.Script> at(List<Integer> titled) {
        List<Ritual.Script> all = new ArrayList<>();
        for (Labelled script : scripts) {
            for (int level : script.levels.isEmpty() ? titled : script.levels) {
                all.add(new Ritual.Script(level, script.variant, script.steps));
            }
        }
        all.sort(Comparator.comparingInt(Ritual.Script::level));
        List<Integer> levels = all.stream().map(Ritual.Script::level).distinct().toList();
        if (!titled.isEmpty() && !titled.equals(levels) && !titled.equals(levels.subList(0, 1))) {
            throw Unreadable.because("The title says level \"" + Levels.write(titled, Integer::toString)
                    + "\", but the scripts are for \"" + Levels.write(levels, Levels::ordinal)
                    + "\". Expected a script for each level in the title.");
        }
        return List.copyOf(all);
    }
}
