package dev.ritualist.rules;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Small pieces of English that labels and log lines share. */
public final class Words {

    private static final Pattern THOUSANDS = Pattern.compile("(?<=\\d)(?=(\\d{3})+$)");
    private static final Pattern UNSPOKEN = Pattern.compile("['’]|(?<=\\p{IsLatin})\\p{M}+");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

    /** Control characters could move a cursor or forge a line, and direction marks could reorder one. */
    private static final Pattern CONTROLS =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private Words() {}

    /** People's text as one harmless line of a terminal or a file. */
    public static String oneLine(String text) {
        return CONTROLS.matcher(text).replaceAll(" ");
    }

    /** "lifeScience" as "Life Science". */
    public static String title(String camelCase) {
        StringBuilder title = new StringBuilder(camelCase.length() + 4);
        for (int i = 0; i < camelCase.length(); i++) {
            char letter = camelCase.charAt(i);
            if (i > 0 && Character.isUpperCase(letter) && Character.isLowerCase(camelCase.charAt(i - 1))) {
                title.append(' ');
            }
            title.append(i == 0 ? Character.toUpperCase(letter) : letter);
        }
        return title.toString();
    }

    /** A name as an id: "Test Ward" as "test-ward". It is empty if the name has no letter or digit. */
    public static String id(String name) {
        if (isPlain(name)) {
            return name.toLowerCase(Locale.ROOT).replace(' ', '-');
        }
        String plain = UNSPOKEN.matcher(Normalizer.normalize(name, Normalizer.Form.NFD))
                .replaceAll("");
        String lower = Normalizer.normalize(plain, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
        return BETWEEN_WORDS.matcher(lower).replaceAll(" ").strip().replace(' ', '-');
    }

    /** Words of a to z with one space or hyphen between them, as nearly all names are. Menus ask for their ids often. */
    private static boolean isPlain(String name) {
        boolean afterLetter = false;
        for (int i = 0; i < name.length(); i++) {
            char next = name.charAt(i);
            boolean letter = (next >= 'a' && next <= 'z') || (next >= 'A' && next <= 'Z');
            if (!letter && !(afterLetter && (next == ' ' || next == '-'))) {
                return false;
            }
            afterLetter = letter;
        }
        return afterLetter;
    }

    /** "Life Science" as "lifeScience". */
    public static String key(String name) {
        String titled = Stream.of(id(name).split("-", -1)).map(Words::title).collect(Collectors.joining());
        return titled.isEmpty() ? titled : Character.toLowerCase(titled.charAt(0)) + titled.substring(1);
    }

    /** The name, or the first of "name 2", "name 3" and so on that is not taken. */
    public static String distinct(String name, String separator, Predicate<String> taken) {
        String distinct = name;
        for (int number = 2; taken.test(distinct); number++) {
            distinct = name + separator + number;
        }
        return distinct;
    }

    /** What was typed into an optional field. Blank is none. */
    public static @Nullable String optional(@Nullable String typed) {
        return typed == null || typed.isBlank() ? null : typed.strip();
    }

    /** Someone's words in a message, cut short if they are long. */
    public static String quote(String words) {
        int longest = 80;
        boolean fits = words.codePointCount(0, words.length()) <= longest;
        return "\"" + (fits ? words : words.substring(0, words.offsetByCodePoints(0, longest)) + "…") + "\"";
    }

    public static String number(long number) {
        String digits = Long.toString(number);
        return digits.length() <= 3 ? digits : THOUSANDS.matcher(digits).replaceAll(",");
    }

    public static String signed(int number) {
        return number < 0 ? Integer.toString(number) : "+" + number;
    }

    /** "1 rank" or "3 ranks". */
    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    public static String percent(double chance) {
        return Math.round(chance * 100) + "%";
    }

    /** Whichever of two sentences there are. */
    public static Optional<String> sentences(@Nullable String first, @Nullable String second) {
        return first == null || second == null
                ? Optional.ofNullable(first == null ? second : first)
                : Optional.of(first + " " + second);
    }

    /** "Ari, Bo and Cy". */
    public static String list(List<String> items) {
        return list(items, "and");
    }

    public static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }
}
