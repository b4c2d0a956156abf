package dev.ritualist.systems.sf1e.statblock;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.text.Cursor;
import dev.ritualist.rules.text.Spelling;
import dev.ritualist.rules.text.Unreadable;
import dev.ritualist.systems.sf1e.script.Skills;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The skills or the save that a step rolls. */
final class Checks {
    static final List<String> TITLES = Stream.concat(Skills.ALL.stream(), Skills.SAVES.stream())
            .map(Skills::title)
            .toList();

    private static final Pattern OR = Cursor.words("(?:^| )or | ?/ ?");
    private static final Pattern TRIMMINGS =
            Cursor.words("^an? | (?:(?:skill )?checks?|saves?|saving throws?|rolls?)$");
    private static final Pattern SPECIALITY =
            Cursor.words("profession ?(?:[\\[(]([^\\[\\]()]++)[\\])]|: ?([\\p{L}\\s]++))");
    private static final Map<String, String> KEYS = keys();

    private Checks() {}

    /** The checks that a part offers, or none if it is anything else. */
    static List<String> of(Part part) {
        List<Optional<String>> checks = choices(part.text()).map(Checks::named).toList();
        return part.plain() && checks.stream().allMatch(Optional::isPresent)
                ? checks.stream().map(Optional::get).toList()
                : List.of();
    }

    static Optional<String> named(String words) {
        Matcher speciality = SPECIALITY.matcher(words);
        if (speciality.matches()) {
            String trade = Words.id(requireNonNullElse(speciality.group(1), speciality.group(2)));
            return Optional.of(Skills.PROFESSION
                    + Stream.of(trade.split("-", -1)).map(Words::title).collect(Collectors.joining()));
        }
        return Optional.ofNullable(KEYS.get(Spelling.key(words)));
    }

    static boolean resembles(String words) {
        return choices(words).anyMatch(choice -> Spelling.near(choice, TITLES).isPresent());
    }

    static Refused unknown(String words) {
        String odd = choices(words)
                .filter(choice -> named(choice).isEmpty())
                .findFirst()
                .orElse(words);
        return Unreadable.words(
                odd,
                Spelling.hint(odd, TITLES) + "Expected a skill or a save first in the parentheses, such as"
                        + " \"Mysticism\", \"Engineering or Mysticism\", \"Profession [cook]\" or \"Will\", with no DC.");
    }

    static String write(List<String> checks) {
        return Words.list(
                checks.stream()
                        .map(key -> key.equals(Step.GM_PICKS)
                                ? "see text"
                                : Skills.title(key).replace('(', '[').replace(')', ']'))
                        .toList(),
                "or");
    }

    private static Stream<String> choices(String words) {
        return OR.splitAsStream(words)
                .filter(choice -> !choice.isEmpty())
                .map(choice -> TRIMMINGS.matcher(choice).replaceAll(""));
    }

    private static Map<String, String> keys() {
        Map<String, String> keys = new HashMap<>(Map.of(
                "fort", Skills.FORTITUDE, "ref", Skills.REFLEX, "seetext", Step.GM_PICKS, "seebelow", Step.GM_PICKS));
        Stream.concat(Skills.ALL.stream(), Skills.SAVES.stream()).forEach(key -> keys.put(Spelling.key(key), key));
        return keys;
    }
}
