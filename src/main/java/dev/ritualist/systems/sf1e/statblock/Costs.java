package dev.ritualist.systems.sf1e.statblock;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.text.Cursor;
import dev.ritualist.rules.text.Numbers;
import dev.ritualist.rules.text.Spelling;
import dev.ritualist.rules.text.Unreadable;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a sacrifice takes. */
final class Costs {
    private static final String AND = "(?:[,;] (?:and )?| (?:and|plus|&|\\+) )";
    private static final String POINTS =
            "(?:(" + Numbers.NUMBER + ") ?|a )?(?:points? of )?(?:resolve(?: points?)?|rp)";
    private static final Pattern RESOLVE =
            Cursor.words("^" + POINTS + "(?:" + AND + "|$)|" + AND + POINTS + "(?=" + AND + "|$)");
    private static final Pattern PRICED = Cursor.words(
            "(.*?)(?:" + AND + "| ?)\\(?(?:\\b(?:worth|costing|valued at) )?(?:at least )?(" + Numbers.NUMBER
                    + ") ?(?:credits?|cr|upbs?)(?: or more| in (?:all|total))?\\)?(?:['’]?(?: worth)? (?:of|in) (.++))?");
    private static final Pattern ITEMS = Cursor.words("(?:an )?items?");
    private static final Pattern WITH_ITEMS = Cursor.words("^items(?:" + AND + "| ?[(\\[:])|" + AND + "items$");
    private static final Pattern UNREAD = Cursor.words(
            "\\b(?:credits?|resolve|rp)\\b|\\bworth (?:at least )?\\d|^[\\d,.]++$|^items or\\b|\\bor items$");
    private static final Pattern PIECES = Cursor.words(AND + "|\\d++ | (?:points?|worth)\\b");
    private static final List<String> TERMS = List.of("items", "Resolve", "Resolve Point", "credits");

    private Costs() {}

    static Step.Cost read(List<Part> parts) {
        String words = Part.join(parts.stream().filter(Part::plain).toList());
        int resolve = 0;
        Matcher points = RESOLVE.matcher(words);
        if (points.find()) {
            String number = points.group(1) == null ? points.group(2) : points.group(1);
            resolve = number == null ? 1 : Numbers.read(number);
            words = points.replaceFirst("");
        }
        Long credits = null;
        Matcher priced = PRICED.matcher(words);
        if (priced.matches()) {
            credits = (long) Numbers.read(priced.group(2));
            words = (priced.group(1) + " " + requireNonNullElse(priced.group(3), "")).strip();
        }
        boolean justItems = ITEMS.matcher(words).matches();
        boolean items =
                credits != null || justItems || WITH_ITEMS.matcher(words).find();
        String offering = justItems ? "" : words;
        refuseSlips(offering);
        List<Part> marked = parts.stream().filter(part -> !part.plain()).toList();
        offering = (offering + " " + Part.join(marked)).strip();
        return new Step.Cost(resolve, items, credits, offering.isEmpty() ? null : offering);
    }

    /** Whether the parts are surely a cost, and not a misspelt skill. */
    static boolean plainlyIn(List<Part> parts) {
        return parts.stream()
                .anyMatch(part -> part.tag().equals("offering")
                        || (part.plain()
                                && (ITEMS.matcher(part.text()).lookingAt()
                                        || UNREAD.matcher(part.text()).find())));
    }

    private static void refuseSlips(String offering) {
        String hint = PIECES.splitAsStream(offering)
                .filter(piece -> !ITEMS.matcher(piece).matches())
                .map(piece -> Spelling.hint(piece, TERMS))
                .max(Comparator.naturalOrder())
                .orElse("");
        if (!hint.isEmpty() || UNREAD.matcher(offering).find()) {
            throw Unreadable.words(
                    offering,
                    hint + "Expected a cost such as \"items\", \"1 Resolve Point\" or \"incense worth"
                            + " 2,000 credits\". If it is a thing with no price, put [offering] after it.");
        }
    }
}
