package dev.ritualist.systems.secondedition.statblock;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.text.Unreadable;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A spell's or a ritual's stat block while it is still words, from a paste or from another program's fields.
 *
 * @param prose the description, one paragraph to a line
 */
public record Block(
        String name,
        boolean ritual,
        @Nullable Integer rank,
        List<String> traits,
        Map<Label, String> entries,
        String prose) {
    /** Well above the longest in print. */
    public static final int LONGEST_ENTRY = 500;

    public static final int LONGEST_PROSE = 20_000;

    /** Null if it is missing or blank. */
    public @Nullable String entry(Label label) {
        String words =
                entries.getOrDefault(label, "").replaceFirst("[;,.]$", "").strip();
        return words.isEmpty() || words.matches("(?i)[-–—]|none|n/a") ? null : words;
    }

    /** Throws {@link Refused} if it is too long to read. */
    public Block bounded() {
        entries.forEach((label, words) -> {
            if (label != Label.GRANTED && words.length() > LONGEST_ENTRY) {
                throw Unreadable.words(words, "An entry may be at most " + LONGEST_ENTRY + " characters long.");
            }
        });
        Refusal.enforce(Refusal.longText(prose, LONGEST_PROSE, "A description"));
        return this;
    }

    /** The rank, or any number if it has to be asked for. */
    int rank(Doubts doubts) {
        if (rank == null || rank < 1 || rank > Spell.HIGHEST_RANK) {
            doubts.ask("rank", "No rank from 1 to " + Spell.HIGHEST_RANK + " is given.");
            return 1;
        }
        return rank;
    }

    /** Entries that have no field of their own, as lines to go before the description. */
    String lines(Label... labels) {
        return Stream.of(labels)
                .filter(label -> entry(label) != null)
                .map(label -> Words.title(label.name().toLowerCase(Locale.ROOT)) + ": " + entry(label) + "\n")
                .collect(Collectors.joining());
    }
}
