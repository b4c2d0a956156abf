package dev.ritualist.imports;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Words;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the sheets of all these games have in common. */
public final class Basics {
    public static final List<String> ABILITIES =
            List.of("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma");

    private static final int LONGEST_NAME = 60;
    private static final int LONGEST_ABOUT = 200;
    private static final int MOST_NAMED = 20;

    private Basics() {}

    /** {@code about} is such words as an ancestry and a class. */
    public static Draft begin(JsonNode name, Stream<JsonNode> about) {
        Draft draft = new Draft(Item.Kind.CHARACTER);
        String given = Tree.text(name);
        draft.need("name", given == null ? null : cut(given, LONGEST_NAME), "a name");
        if (given != null && !cut(given, LONGEST_NAME).equals(given)) {
            draft.estimated("name", "The name was cut to " + LONGEST_NAME + " characters.");
        }
        String words = about.map(Tree::text).filter(Objects::nonNull).collect(Collectors.joining(" "));
        draft.put("about", words.isEmpty() ? null : cut(words, LONGEST_ABOUT));
        return draft;
    }

    /** "wisdom" as "wis". */
    public static String abbreviation(String ability) {
        return ability.substring(0, 3);
    }

    /** "wisdom" for "wis", "WIS" or "Wisdom". */
    public static Optional<String> ability(JsonNode name) {
        String id = Tree.id(name);
        return ABILITIES.stream()
                .filter(ability -> id.length() >= 3 && ability.startsWith(id))
                .findFirst();
    }

    public static int modifier(int score) {
        return Math.floorDiv(score - 10, 2);
    }

    /** Points left and their maximum. With no {@code left}, the pool is full. */
    public static void pool(Draft draft, String field, String what, @Nullable Integer left, @Nullable Integer max) {
        if (max == null) {
            draft.ask(field, "The file does not give the maximum " + what + ".");
            return;
        }
        draft.put(field, new Pool(left == null ? max : Math.max(0, Math.min(left, max)), max));
        if (left == null) {
            draft.estimated(field + ".current", "The file has no current " + what + ", so they start full.");
        } else if (left > max) {
            draft.estimated(field, "The file has " + left + " " + what + " left, above the maximum of " + max + ".");
        }
    }

    /** Notes what was left out, if anything was. {@code why} is followed by the names. */
    public static void skip(Draft draft, @Nullable String field, String why, Collection<String> names) {
        List<String> distinct = names.stream().distinct().toList();
        if (!distinct.isEmpty()) {
            Stream<String> named = distinct.stream().limit(MOST_NAMED).map(name -> cut(name, LONGEST_NAME));
            Stream<String> more =
                    Stream.of((distinct.size() - MOST_NAMED) + " more").filter(unused -> distinct.size() > MOST_NAMED);
            draft.skipped(
                    field, why + ": " + Words.list(Stream.concat(named, more).toList()) + ".");
        }
    }

    private static String cut(String text, int longest) {
        return text.codePointCount(0, text.length()) <= longest
                ? text
                : text.substring(0, text.offsetByCodePoints(0, longest));
    }
}
