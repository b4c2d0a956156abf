package dev.ritualist.systems.sf1e.statblock;

import dev.ritualist.rules.text.Cursor;
import dev.ritualist.rules.text.Durations;
import dev.ritualist.rules.text.Numbers;
import dev.ritualist.rules.text.Spelling;
import dev.ritualist.rules.text.Unreadable;
import dev.ritualist.systems.sf1e.script.Step;
import dev.ritualist.systems.sf1e.script.StepAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what a missed roll brings. Free text becomes the note, unless it looks like a slip for a known consequence. */
final class Miss {
    private static final Pattern AND = Cursor.words("(?:^| )(?:and|plus|&|\\+) (?!" + Durations.LENGTH + "$)");
    private static final Pattern RETRY = Cursor.words("(?:then )?(?:re-?try|try again)\\.?");
    private static final Pattern FAILURE = Cursor.words("(?:then )?(?:the )?(?:ritual )?fail(?:ure|s)?\\.?");
    private static final Pattern CONTINUE = Cursor.words("(?:continues?|none)\\.?");
    private static final Pattern DAMAGE =
            Cursor.words("(?:(?:you )?takes? )?(?:(\\S++) )?(?:damage|dmg)(?: ?[(\\[](\\w++)[)\\]])?\\.?");
    private static final String LASTING = "(?: \\(?(?:for )?(?<length>" + Durations.LENGTH + ")\\)?)?\\.?";
    private static final Pattern CONDITION =
            Cursor.words("(?:you (?:are|become) )?(?<name>[\\p{L}-]++)" + LASTING + "(?<rest>.*)");
    private static final Pattern OWN_CONDITION = Cursor.words("(?<name>.+?)" + LASTING);
    private static final Pattern UNREAD_LENGTH =
            Cursor.words(" ?\\(?(?:for\\b|per\\b|\\d|an? \\S++$|" + Numbers.NUMBER + ")|.*\\d");
    private static final Pattern DESCRIBES =
            Cursor.words("(?:\\w++(?<=ing)|prone|helpless) (?!for\\b|until\\b|\\d|\\(|" + Durations.LENGTH + ")");
    private static final Pattern ABOUT_ANOTHER = Cursor.words("\\b(?:is|are|becomes?)\\b");

    private final List<Step.Affliction> conditions = new ArrayList<>();
    private final List<Part> notes = new ArrayList<>();
    private Step.OnMiss onMiss = Step.OnMiss.CONTINUE;
    private boolean damage;
    private @Nullable String damageType;

    /** In "the target is blinded, stunned and shaken", none is the roller's. */
    private boolean aboutAnother;

    Miss(List<Part> parts) {
        for (Part part : parts) {
            switch (part.tag()) {
                case "" -> readPlain(part);
                case "damage" -> hurt(part.text().toLowerCase(Locale.ROOT), part.text());
                case "condition" -> readOwnCondition(part.text());
                case "note", "harm" -> notes.add(part);
                default ->
                    throw Unreadable.words(part.text(), "Expected a consequence here, not [" + part.tag() + "].");
            }
        }
    }

    /** Whether a part is surely a consequence. */
    static boolean isKnown(Part part) {
        String text = part.text();
        return part.plain()
                ? Stream.of(RETRY, FAILURE, DAMAGE)
                                .anyMatch(known -> known.matcher(text).matches())
                        || condition(text)
                                .filter(found -> found.group("rest").isEmpty())
                                .isPresent()
                : !part.tag().equals("name") && !part.tag().equals("offering");
    }

    Step step(
            StepAction action,
            Step.@Nullable Custom custom,
            List<String> checks,
            Step.@Nullable Cost cost,
            @Nullable String names) {
        return new Step(
                action,
                custom,
                checks,
                damage,
                damageType,
                List.copyOf(conditions),
                onMiss,
                cost,
                names,
                notes.isEmpty() ? null : Part.join(notes),
                notes.stream().anyMatch(note -> note.tag().equals("harm")));
    }

    private void readPlain(Part part) {
        List<String> pieces = AND.splitAsStream(part.text()).toList();
        List<String> free = new ArrayList<>();
        int first = conditions.size();
        for (String piece : pieces) {
            if (piece.isEmpty() || readOutcome(piece)) {
                continue;
            }
            boolean listed = aboutAnother && condition(piece).isPresent();
            if (listed || !readHarm(piece, first)) {
                Slips.refuse(piece);
                free.add(piece);
                aboutAnother = listed || ABOUT_ANOTHER.matcher(piece).find();
            }
        }
        if (!free.isEmpty()) {
            String rest = String.join(" and ", free);
            boolean goesOn = !notes.isEmpty() && part.text().equalsIgnoreCase("and " + rest);
            notes.add(new Part(part.after(), goesOn || free.size() == pieces.size() ? part.text() : rest, ""));
        }
        aboutAnother &= condition(part.text().substring(part.text().lastIndexOf(' ') + 1))
                .isPresent();
    }

    private boolean readOutcome(String piece) {
        boolean retry = RETRY.matcher(piece).matches();
        if (!retry && !FAILURE.matcher(piece).matches()) {
            return CONTINUE.matcher(piece).matches();
        }
        Step.OnMiss outcome = retry ? Step.OnMiss.RETRY : Step.OnMiss.FAILURE;
        if (onMiss != Step.OnMiss.CONTINUE && onMiss != outcome) {
            throw Unreadable.because("A step cannot list both retry and failure: keep one.");
        }
        onMiss = outcome;
        return true;
    }

    /** False if the piece is, or also holds, free text. Conditions from {@code first} on share one length. */
    private boolean readHarm(String piece, int first) {
        Matcher hurt = DAMAGE.matcher(piece);
        if (hurt.matches()) {
            String type = hurt.group(1) == null ? hurt.group(2) : hurt.group(1);
            hurt(
                    type == null
                            ? null
                            : Spelling.exact(type, Harms.DAMAGE_TYPES)
                                    .orElseThrow(() -> Slips.unknownDamage(piece, type)),
                    piece);
            return true;
        }
        Matcher condition = condition(piece).orElse(null);
        if (condition == null) {
            return false;
        }
        if (UNREAD_LENGTH.matcher(condition.group("rest")).lookingAt()) {
            throw Unreadable.words(piece, Durations.EXPECTED + " To leave it to the GM, put [harm] after it.");
        }
        Long seconds = seconds(condition);
        conditions
                .subList(first, conditions.size())
                .replaceAll(
                        earlier -> earlier.seconds() == null ? new Step.Affliction(earlier.name(), seconds) : earlier);
        conditions.add(new Step.Affliction(
                Spelling.exact(condition.group("name"), Harms.CONDITIONS).orElseThrow(), seconds));
        return condition.group("rest").isEmpty();
    }

    private void readOwnCondition(String words) {
        Matcher condition = OWN_CONDITION.matcher(words);
        if (!condition.matches()) {
            throw Unreadable.words(words, "Expected the name of a condition before [condition].");
        }
        conditions.add(new Step.Affliction(condition.group("name").toLowerCase(Locale.ROOT), seconds(condition)));
    }

    private void hurt(@Nullable String type, String words) {
        if (damage) {
            throw Unreadable.words(words, "A step deals damage once, of one type.");
        }
        damage = true;
        damageType = type;
    }

    private static Optional<Matcher> condition(String words) {
        Matcher condition = CONDITION.matcher(words);
        return condition.matches() && !DESCRIBES.matcher(words).lookingAt()
                ? Spelling.exact(condition.group("name"), Harms.CONDITIONS).map(name -> condition)
                : Optional.empty();
    }

    private static @Nullable Long seconds(Matcher condition) {
        String length = condition.group("length");
        return length == null ? null : Durations.seconds(length);
    }
}
