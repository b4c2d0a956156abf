package dev.ritualist.systems.sf1e.statblock;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.text.Cursor;
import dev.ritualist.rules.text.Unreadable;
import dev.ritualist.systems.sf1e.script.RitualLimits;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a run of steps, and stops at the first words that are not one. */
final class ScriptReader {
    private static final Pattern BULLET = Cursor.words("(?:[-–*•]|\\d{1,2}[.)]) ");
    private static final Pattern MORE =
            Cursor.words("(?:[,;→]|-?>|(?:and|then|finally)\\b|&)(?: ?(?:and|then|finally)\\b){0,2}");
    private static final Pattern STOP = Cursor.words("\\.");

    private ScriptReader() {}

    static List<Step> read(Cursor cursor) {
        List<Step> steps = new ArrayList<>();
        do {
            cursor.skip(BULLET);
            steps.add(StepReader.read(cursor));
        } while (steps.size() <= RitualLimits.MOST_STEPS && goesOn(cursor));
        Refusal.enforce(Refusal.unless(
                steps.size() <= RitualLimits.MOST_STEPS,
                Unreadable.CODE,
                () -> "A script may have at most " + RitualLimits.MOST_STEPS + " steps."));
        return List.copyOf(steps);
    }

    private static boolean goesOn(Cursor cursor) {
        cursor.skip(STOP);
        boolean promised = cursor.skip(MORE);
        int here = cursor.at();
        if (cursor.done() || Label.at(cursor).isPresent()) {
            return false;
        }
        cursor.skip(BULLET);
        boolean step = promised || StepReader.sees(cursor);
        cursor.moveTo(here);
        return step;
    }
}
