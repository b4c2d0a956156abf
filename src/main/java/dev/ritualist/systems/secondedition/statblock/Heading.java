package dev.ritualist.systems.secondedition.statblock;

import dev.ritualist.rules.text.Unreadable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The entries under a stat block's title, which run until its description begins. */
final class Heading {
    private static final String LABELLED = Label.any() + "(?::|(?= |$)) ?";
    private static final Pattern ANY_CASE = Pattern.compile("(?i)(?:^|; ?)" + LABELLED);
    private static final Pattern CAPITALISED = Pattern.compile("(?:^|; ?)(?=\\p{Lu})(?i)" + LABELLED);
    private static final Pattern UNFINISHED =
            Pattern.compile("(?i)(?:[,;×(]|\\b(?:or|and|of|the|an?|to|basic|DC)|\\([^)]*+)$");
    private static final Pattern REST_OF_CHECK =
            Pattern.compile("(?:\\p{L}++ )?(?i:lore|" + String.join("|", Ask.KNOWN) + ")(?:$|[,;]| or | \\(| Lore)");
    private static final Pattern SENTENCE = Pattern.compile("\\p{Ll}[.!?](?: \\p{Lu}|$)");
    private static final Pattern SITE_WORDS =
            Pattern.compile("(?i)legacy content|pfs \\w++|.*(?:legacy|remastered) version.*");
    private static final Pattern BETWEEN_TRAITS = Pattern.compile("[^\\p{L}-]++|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final int LONGEST_WRAP = 3;

    final Map<Label, String> entries = new LinkedHashMap<>();
    final List<String> traits = new ArrayList<>();

    /** The index of the description's first line. */
    final int end;

    private final List<String> lines;

    /** A wrapped line may begin with "area" or "target", so small letters make a label only where no label has a capital. */
    private final Pattern label;

    private @Nullable Label open;

    Heading(List<String> lines) {
        this.lines = lines;
        label = lines.stream().anyMatch(line -> CAPITALISED.matcher(line).lookingAt()) ? CAPITALISED : ANY_CASE;
        int at = 0;
        while (at < lines.size() && take(at)) {
            at++;
        }
        end = at;
        addTraits(entries.getOrDefault(Label.TRAITS, ""));
    }

    private boolean take(int at) {
        String line = lines.get(at);
        if (line.isEmpty() || SITE_WORDS.matcher(line).matches()) {
            return true;
        }
        if (isLabelled(line) || continues(at)) {
            Matcher found = label.matcher(line);
            int from = 0;
            while (found.find()) {
                Label next = Label.in(found);
                if (next == Label.GRANTED || !entries.containsKey(next)) {
                    append(line.substring(from, found.start()));
                    open = next;
                    entries.put(next, "");
                    from = found.end();
                }
            }
            append(line.substring(from));
            return true;
        }
        boolean isTraits =
                open == null && !line.matches(".*[.!?\\d].*") && (labelFollows(at) || !line.matches(".* \\p{Ll}.*"));
        if (isTraits) {
            addTraits(line);
        }
        return isTraits;
    }

    private boolean isLabelled(String line) {
        Matcher found = label.matcher(line);
        return found.lookingAt() && (Label.in(found) == Label.GRANTED || !entries.containsKey(Label.in(found)));
    }

    private boolean continues(int at) {
        if (open == null) {
            return false;
        }
        String line = lines.get(at);
        String so = entries.getOrDefault(open, "");
        boolean isCheck = open == Label.PRIMARY || open == Label.SECONDARY;
        boolean midSentence = line.matches("[\\p{Ll}\\d(×].*") && label.equals(CAPITALISED);
        return so.isEmpty()
                || (!lines.get(at - 1).isEmpty()
                        && (midSentence
                                || (UNFINISHED.matcher(so).find() && !so.endsWith(";"))
                                || (isCheck && REST_OF_CHECK.matcher(line).lookingAt())
                                || labelFollows(at)));
    }

    private boolean labelFollows(int at) {
        return !SENTENCE.matcher(lines.get(at)).find()
                && lines.subList(at + 1, lines.size()).stream()
                        .limit(LONGEST_WRAP)
                        .anyMatch(this::isLabelled);
    }

    private void append(String words) {
        if (open != null) {
            String longer = (entries.getOrDefault(open, "") + " " + words).strip();
            if (longer.length() > Block.LONGEST_ENTRY && open != Label.GRANTED) {
                throw Unreadable.words(longer, "An entry may be at most " + Block.LONGEST_ENTRY + " characters long.");
            }
            entries.put(open, open == Label.GRANTED ? words : longer);
        }
    }

    private void addTraits(String words) {
        BETWEEN_TRAITS
                .splitAsStream(words)
                .filter(trait -> trait.length() > 1)
                .forEach(trait -> traits.add(trait.toLowerCase(Locale.ROOT)));
    }
}
