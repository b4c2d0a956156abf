package dev.ritualist.systems.sf1e.statblock;

import dev.ritualist.rules.Refused;
import dev.ritualist.rules.text.Cursor;
import dev.ritualist.rules.text.Durations;
import dev.ritualist.rules.text.Paste;
import dev.ritualist.rules.text.Spelling;
import dev.ritualist.rules.text.Unreadable;
import dev.ritualist.rules.text.Wraps;
import dev.ritualist.systems.sf1e.script.Assistants;
import dev.ritualist.systems.sf1e.script.Ritual;
import dev.ritualist.systems.sf1e.script.RitualLimits;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the labelled entries of one stat block in any order. What is under no label is its description. */
final class BlockReader {
    private static final Pattern STOP = Cursor.words("[.,;|]");
    private static final Pattern RUNS_ON = Cursor.words(
            "(?!(?-i:\\(?\\p{Lu}\\p{Ll}))(?:(?:per|or|and|plus|each level|of)\\b|[(/+]|\\d++ \\S++(?:\\n|$))|per (?:ritual )?level");
    private static final Pattern SENTENCE = Cursor.words("\\p{L}\\S*+ (?:\\S++ ){2}|\\p{L}\\S*+ [^.]{1,40}+\\.");
    private static final Pattern PAGE = Cursor.words(".{0,100}?\\b(?:pg|p|page)\\.? ?\\d++(?= [^(,&])");
    private static final Pattern QUOTED = Cursor.words("\"(.{1,200}?)\"(?=\\n)");
    private static final Pattern LEVELS = Cursor.words(Levels.LIST);
    private static final Set<Label> REPEATED = Set.of(Label.SCRIPT, Label.SCRIPT_LEVEL, Label.OPTIONAL_STEP);

    private final Cursor cursor;
    private final FrontMatter front;
    private final int width;
    private final Set<Label> seen = EnumSet.noneOf(Label.class);
    private final Scripts scripts = new Scripts();
    private final Extras extras = new Extras();
    private final StringJoiner prose = new StringJoiner("\n\n");
    private List<Integer> levels = List.of();
    private @Nullable String source;
    private @Nullable Assistants assistants;
    private @Nullable Long round;

    BlockReader(String text) {
        front = FrontMatter.split(Paste.characters(text));
        width = Wraps.width(front.below());
        cursor = new Cursor(Paste.markdown(Wraps.rejoinWords(front.below())));
        assistants = front.assistants();
    }

    Ritual read(@Nullable Integer level) {
        Title title = Title.read(cursor);
        levels = title.levels();
        while (!cursor.done()) {
            label().ifPresentOrElse(this::readEntry, this::readProse);
        }
        if (scripts.isEmpty() || assistants == null || round == null) {
            throw missing();
        }
        if (levels.isEmpty()) {
            levels = front.levels();
        }
        if (levels.isEmpty() && !scripts.giveLevels()) {
            if (level == null) {
                throw new Refused(
                        "level-needed",
                        Unreadable.quote(title.name()) + " has no level. Add one from 1 to 6 to its title, as in "
                                + Unreadable.quote(title.name() + " - Level 2") + ".");
            }
            levels = List.of(level);
        }
        return extras.ritual(
                title.name(), source, scripts.at(levels), assistants, round, Wraps.paragraphs(prose.toString(), width));
    }

    /** Whether a description that starts here could not be taken for more of the entry above it. */
    static boolean beginsProse(Cursor cursor) {
        return cursor.sees(SENTENCE)
                && !cursor.sees(RUNS_ON)
                && Label.at(cursor).isEmpty()
                && !StepReader.sees(cursor);
    }

    private Refused missing() {
        if (scripts.isEmpty()) {
            return seen.contains(Label.SCRIPT)
                    ? Unreadable.because(
                            "The script \"varies\", so expected one for each level, such as \"1st: Sacrifice (items)\".")
                    : missing("Script", "Gather Power (Mysticism; retry)");
        }
        return assistants == null ? missing("Assistants", "any") : missing("Round Length", "1 hour");
    }

    /** Quotes the line that seems meant for the label, or else the text. */
    private Refused missing(String label, String example) {
        String expected = "Expected a line such as \"" + label + ": " + example + "\".";
        List<String> firstWord = List.of(label.split(" ", 2)[0]);
        return cursor.text()
                .lines()
                .filter(line ->
                        Spelling.near(line.split("[ :]", 2)[0], firstWord).isPresent())
                .findFirst()
                .map(line -> Unreadable.words(line, expected))
                .orElseGet(() -> Unreadable.because(
                        "Found no " + label + " in " + Unreadable.quote(cursor.text()) + ". " + expected));
    }

    private boolean hasEssentials() {
        return (seen.contains(Label.SCRIPT) || !scripts.isEmpty()) && assistants != null && round != null;
    }

    /** Once nothing is lacking, a bare "Assistants" or "Script" begins the description. */
    private Optional<Label> label() {
        return Label.at(cursor)
                .filter(label -> label.isSure(cursor)
                        || !hasEssentials()
                        || (!seen.contains(label) && label != Label.SCRIPT_LEVEL && prose.length() == 0));
    }

    private void readProse() {
        int start = cursor.at();
        boolean betweenEntries =
                !Set.of(Label.SOURCE, Label.LEVEL).containsAll(seen) && !seen.contains(Label.DESCRIPTION);
        if (betweenEntries && !hasEssentials()) {
            throw cursor.unreadable(start, "Expected the next label: \"Script\", \"Assistants\" or \"Round Length\".");
        }
        prose.add(cursor.takeTo(proseEnd()));
    }

    /** In the midst of a sentence, only the label of a script or of something lacking ends the description. */
    private int proseEnd() {
        Cursor ahead = cursor.from(Label.next(cursor, cursor.at() + 1));
        while (!ahead.done() && hasEssentials() && !endsProse(ahead)) {
            ahead.moveTo(Label.next(ahead, ahead.at() + 1));
        }
        return ahead.at();
    }

    private boolean endsProse(Cursor ahead) {
        Label label = Label.at(ahead).orElseThrow();
        if (label == Label.SCRIPT_LEVEL) {
            return label.isSure(ahead);
        }
        return label == Label.SCRIPT
                || (ahead.startsLine()
                        && !seen.contains(label)
                        && Character.isUpperCase(ahead.text().charAt(ahead.at())));
    }

    private void readEntry(Label label) {
        int start = cursor.at();
        if (!seen.add(label) && !REPEATED.contains(label)) {
            throw cursor.unreadable(start, "That label is given twice. Paste one ritual at a time.");
        }
        if (label == Label.SCRIPT || label == Label.SCRIPT_LEVEL) {
            scripts.read(cursor, label);
            return;
        }
        String words = label.take(cursor);
        int value = cursor.at();
        switch (label) {
            case SOURCE -> readSource();
            case ASSISTANTS -> {
                assistants = AssistantsEntry.take(cursor);
                finish(assistants != null, value, AssistantsEntry.EXPECTED);
            }
            case ROUND_LENGTH -> {
                Matcher length = cursor.take(Durations.WHOLE);
                round = length == null ? null : Durations.seconds(length.group());
                finish(length != null, value, Durations.EXPECTED);
            }
            case LEVEL -> {
                boolean given = cursor.skip(LEVELS);
                List<Integer> said = Levels.read(cursor.since(value));
                finish(
                        given && (levels.isEmpty() || levels.equals(said)),
                        start,
                        "Expected one level from 1 to 6, the same as in the title.");
                levels = said;
            }
            case OPTIONAL_STEP -> extras.readOptionalSteps(cursor, words);
            case DAMAGE_TYPES ->
                finish(
                        extras.readDamageTypes(cursor),
                        value,
                        "Expected choices with their types, such as \"air (electricity), water (cold)\".");
            case SUMMONS -> finish(extras.readSummons(cursor), value, "Expected \"yes\" or \"no\".");
            case LASTS -> finish(extras.readLasts(cursor), value, Durations.EXPECTED);
            default ->
                prose.add(cursor.takeTo(
                        hasEssentials() && !scripts.isEmpty()
                                ? cursor.text().length()
                                : Label.next(cursor, cursor.at())));
        }
    }

    /** A source may be wrapped, so it runs to the next label; the last entry runs to its page number or the end of its line. */
    private void readSource() {
        Matcher quoted = cursor.take(QUOTED);
        int end = Label.next(cursor, cursor.at());
        Matcher page = cursor.ahead(PAGE);
        if (page.lookingAt()) {
            end = Math.min(end, page.end());
        } else if (hasEssentials() || end - cursor.at() > RitualLimits.LONGEST_SOURCE) {
            end = Math.min(end, cursor.lineEnd());
        }
        String words = Paste.oneLine(quoted == null ? cursor.takeTo(end) : quoted.group(1));
        source = words.isEmpty() ? null : words;
    }

    /** A value must end where it was read to: "1 hour per level" is not one hour. */
    private void finish(boolean understood, int start, String expected) {
        boolean stopped = understood && cursor.skip(STOP);
        boolean ended = cursor.done()
                || label().isPresent()
                || (!cursor.sees(RUNS_ON)
                        && (cursor.startsLine() || (hasEssentials() && (stopped || cursor.sees(SENTENCE)))));
        if (!understood || !ended) {
            throw Unreadable.words(
                    cursor.text().substring(start, Math.min(cursor.lineEnd(), Label.next(cursor, cursor.at()))),
                    expected);
        }
    }
}
