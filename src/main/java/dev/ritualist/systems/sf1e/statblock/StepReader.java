package dev.ritualist.systems.sf1e.statblock;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.text.Cursor;
import dev.ritualist.rules.text.Paste;
import dev.ritualist.rules.text.Spelling;
import dev.ritualist.rules.text.Unreadable;
import dev.ritualist.systems.sf1e.script.Skills;
import dev.ritualist.systems.sf1e.script.Step;
import dev.ritualist.systems.sf1e.script.StepAction;
import dev.ritualist.systems.sf1e.script.StepLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one step, such as "Gather Power (Mysticism; fire damage, retry)". */
final class StepReader {
    private static final Pattern CUSTOM = Cursor.words(
            "(?:[\"“](.{1,200}?)[\"”]|([^\\[\\]();,:]{1,200}+)) ?\\[ ?custom(?:[,;:]? ?(anyone|either|leader(?: only)?))? ?]");
    private static final Pattern SPEAK = Cursor.words("speak (?:the )?name\\b");
    private static final Pattern NAME = Cursor.words("[^(),;:.]{1,60}+(?=\\()");
    private static final Pattern BARE_NAME = Cursor.words("[^(),;:.\\n]{1,60}+");
    private static final Pattern FIRST_PART = Cursor.words("([^(),;:.]{1,60}+)\\(([^(),;]{1,60}+)");
    private static final Pattern SHAPED = Cursor.words("(?:\\p{L}++ ?){1,4}+\\([^()]{0,80}\\b(?:retry|failure)\\)");
    private static final Pattern ALONE = Cursor.words("speak (?:the )?name(?=[,;.\\n]|$)");

    private StepReader() {}

    /** Whether the next words are meant as a step, although no comma says so. */
    static boolean sees(Cursor cursor) {
        Matcher step = cursor.ahead(FIRST_PART);
        Matcher line = cursor.ahead(BARE_NAME);
        return cursor.sees(CUSTOM)
                || cursor.sees(ALONE)
                || cursor.sees(SHAPED)
                || (line.lookingAt() && Actions.resembles(line.group()))
                || (step.lookingAt()
                        && (Actions.resembles(step.group(1))
                                || (Checks.resembles(Paste.oneLine(step.group(2)))
                                        && !step.group(1).contains("\n"))));
    }

    static Step read(Cursor cursor) {
        int start = cursor.at();
        Step.Custom custom = cursor.sees(ALONE) ? null : custom(cursor);
        StepAction action = custom == null ? action(cursor) : StepAction.CUSTOM_ACTION;
        List<Part> parts = Part.list(cursor, start);
        try {
            Step step = step(action, custom, parts);
            Refusal.enforce(StepLimits.check(step));
            return step;
        } catch (Refused refused) {
            throw Unreadable.because("In " + Unreadable.quote(cursor.since(start)) + ": "
                    + refused.refusal().message());
        }
    }

    private static Step.@Nullable Custom custom(Cursor cursor) {
        Matcher custom = cursor.take(CUSTOM);
        if (custom == null) {
            return null;
        }
        boolean leaderOnly =
                custom.group(3) == null || Spelling.key(custom.group(3)).startsWith("leader");
        return new Step.Custom(Paste.oneLine(requireNonNullElse(custom.group(1), custom.group(2))), leaderOnly);
    }

    private static StepAction action(Cursor cursor) {
        if (cursor.skip(SPEAK)) {
            return StepAction.SPEAK_THE_NAME;
        }
        Matcher name = cursor.take(cursor.sees(NAME) ? NAME : BARE_NAME);
        String words = name == null ? cursor.takeTo(cursor.lineEnd()) : name.group();
        return Actions.named(words).orElseThrow(() -> Actions.unknown(words));
    }

    private static Step step(StepAction action, Step.@Nullable Custom custom, List<Part> parts) {
        boolean mayPay = action == StepAction.PREPARE_THE_AREA || custom != null;
        if (!parts.isEmpty() && (action == StepAction.SACRIFICE || (mayPay && Costs.plainlyIn(parts.subList(0, 1))))) {
            refuseRoll(parts);
            return new Miss(List.of()).step(action, custom, List.of(), Costs.read(parts), null);
        }
        int named = action == StepAction.SPEAK_THE_NAME ? named(parts) : 0;
        String names = named == 0 ? null : Part.join(parts.subList(0, named));
        List<String> checks = new ArrayList<>();
        int rolled = named;
        while (rolled < parts.size() && (rolled == named || continuesChecks(parts, rolled))) {
            List<String> more = Checks.of(parts.get(rolled));
            if (more.isEmpty()) {
                throw Checks.unknown(parts.get(rolled).text());
            }
            checks.addAll(more);
            rolled++;
        }
        return new Miss(parts.subList(rolled, parts.size())).step(action, custom, List.copyOf(checks), null, names);
    }

    /** A comma may go on with a list of skills, or stand for the semicolon that ends it. */
    private static boolean continuesChecks(List<Part> parts, int index) {
        Part part = parts.get(index);
        List<String> checks = Checks.of(part);
        if (!part.after().equals(",") || Miss.isKnown(part) || checks.contains(Step.GM_PICKS)) {
            return false;
        }
        boolean moreFollow = index + 1 < parts.size() && endsList(part, parts.get(index + 1));
        return !checks.isEmpty() || startsWithOr(part) || moreFollow || Checks.resembles(part.text());
    }

    private static boolean endsList(Part part, Part next) {
        boolean asShortAsSkill = part.text().chars().filter(c -> c == ' ').count() < 2;
        return asShortAsSkill
                && (next.after().equals(";")
                        || startsWithOr(next)
                        || !Checks.of(next).isEmpty());
    }

    private static boolean startsWithOr(Part part) {
        return part.text().regionMatches(true, 0, "or ", 0, 3);
    }

    /** How many parts describe the name, before any roll. */
    private static int named(List<Part> parts) {
        if (parts.size() == 1 && Checks.of(parts.get(0)).contains(Step.GM_PICKS)) {
            return 1;
        }
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            List<String> checks = Checks.of(part);
            // After a comma, "culture" is more likely one of the things named.
            boolean rolls = part.after().equals(",")
                    ? checks.stream().anyMatch(Skills::isSave)
                    : !checks.isEmpty() || (part.plain() && Checks.resembles(part.text()));
            if (rolls) {
                return i;
            }
            if (Miss.isKnown(part)) {
                return 0;
            }
        }
        return parts.size();
    }

    private static void refuseRoll(List<Part> parts) {
        for (Part part : parts) {
            boolean check =
                    !part.after().equals(",") && Checks.of(part).stream().anyMatch(key -> !key.equals(Step.GM_PICKS));
            if (check
                    || (Miss.isKnown(part)
                            && !(part.plain() && Costs.plainlyIn(List.of(part)))
                            && !part.after().isEmpty())) {
                throw Unreadable.words(
                        part.text(), "Expected only a cost: a step that is paid has no roll and cannot be missed.");
            }
        }
    }
}
