package dev.ritualist.systems.sf1e.statblock;

import dev.ritualist.rules.Refused;
import dev.ritualist.rules.text.Cursor;
import dev.ritualist.rules.text.Durations;
import dev.ritualist.rules.text.Spelling;
import dev.ritualist.rules.text.Unreadable;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps a mistyped consequence from passing as free text, where it would silently do nothing. */
final class Slips {
    private static final List<String> OUTCOMES = List.of("retry", "failure", "damage");
    private static final List<String> TERMS = Stream.of(OUTCOMES, List.of("fail"), Harms.CONDITIONS)
            .flatMap(List::stream)
            .toList();
    private static final int STEM = 6;
    private static final Pattern ARTICLE = Cursor.words("(?:an?|the) ");
    private static final Pattern LASTING = Cursor.words("\\S++ (?:for )?(?:\\d|" + Durations.LENGTH + ")");
    private static final Pattern DAMAGE = Cursor.words("(?:\\d.*|(?:" + String.join("|", Harms.DAMAGE_TYPES)
            + ") )damage\\b|(?:" + String.join("|", Harms.DAMAGE_TYPES) + ")$|\\d++d\\d++(?: \\S++)?$");
    private static final Pattern NO_COMMA = Cursor.words(Durations.LENGTH + " \\S++$");

    private Slips() {}

    static void refuse(String words) {
        if (Spelling.exact(words, Harms.CONDITIONS).isPresent()
                || ARTICLE.matcher(words).lookingAt()) {
            return;
        }
        List<String> each = List.of(words.split(" ", -1));
        String first = each.get(0);
        String last = each.get(each.size() - 1);
        boolean alone = each.size() == 1 || LASTING.matcher(words).lookingAt();
        boolean condition = Spelling.exact(first, Harms.CONDITIONS).isPresent();
        Optional<String> meant = (alone && !condition
                        ? Spelling.near(first, TERMS).or(() -> sameStem(first))
                        : outcome(first))
                .or(() -> each.size() <= 3 || NO_COMMA.matcher(words).find() ? outcome(last) : Optional.empty())
                .or(() -> Spelling.near(words, Checks.TITLES));
        if (meant.isPresent() || DAMAGE.matcher(words).lookingAt()) {
            String hint = meant.filter(term -> Spelling.exact(term, each).isEmpty())
                    .map(Spelling::didYouMean)
                    .orElse("");
            throw Unreadable.words(
                    words,
                    hint + "Expected consequences with commas between them and no dice, such as \"fire damage,"
                            + " dazed for 1 hour, retry\". If it is free text, put [note] after it, or [harm] if a martyr can take it.");
        }
    }

    static Refused unknownDamage(String words, String type) {
        return Unreadable.words(
                words,
                Spelling.hint(type, Harms.DAMAGE_TYPES) + "Expected \"damage\" or a type such as \"fire damage\";"
                        + " the ritual's level sets the dice. Write a type of your own as \"void [damage]\".");
    }

    private static Optional<String> outcome(String word) {
        return word.equalsIgnoreCase("damaged") ? Optional.empty() : Spelling.near(word, OUTCOMES);
    }

    /** As "stun" or "exhaustion". */
    private static Optional<String> sameStem(String word) {
        String key = Spelling.key(word);
        String stem = key.substring(0, Math.min(key.length(), STEM));
        return TERMS.stream()
                .filter(term -> stem.length() >= 4 && term.startsWith(stem))
                .findFirst();
    }
}
