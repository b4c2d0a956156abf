package dev.ritualist.systems.secondedition.statblock;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.text.Paste;
import dev.ritualist.rules.text.Unreadable;
import dev.ritualist.rules.text.Wraps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the stat blocks in a text, as it comes from a PDF or a web page. */
public final class Blocks {
    private static final int LONGEST = 100_000;
    private static final int MOST = 200;
    private static final int LONGEST_TITLE = 160;
    private static final Pattern TITLE = Pattern.compile(
            "(?i)(.*?)[ ,:(–—-]{0,3}+(spell|cantrip|focus|ritual)(?: rank)? ?(\\d{1,2})\\)?( ?" + Times.SIGNS + ")?");
    private static final Pattern SIGNS =
            Pattern.compile("(?i)(?<!\\p{L})(?!reaction$)" + Times.SIGNS + "$|" + "[\\[◆❖♦◈⬻⬺⬽⤾⬲↺↩⟳◇⭓].*");
    private static final Pattern ONLY_SIGNS = Pattern.compile("(?i)" + Times.SIGNS);
    private static final Pattern BROKEN_LABEL = Pattern.compile(
            "(?m)(?i:(secondary|primary|saving)\\n(?=(?:casters?|checks?|throw)\\b))(?=\\p{Lu})|^(Critical)\\n(?=Success|Failure)");
    private static final Pattern PARAGRAPH =
            Pattern.compile("(?m)^(?=(?=\\p{Lu})" + Prose.DEGREE + "|" + Prose.HEIGHTENED + ")");
    private static final Pattern LONE_LABEL =
            Pattern.compile("(?m)^((?:Critical )?(?:Success|Failure)|Heightened \\([^()\\n]{1,9}\\)):?\\n\\n?");
    private static final Pattern SMALL_WORD = Pattern.compile("an?|and|at|by|for|from|in|of|on|or|the|to|with");
    private static final Pattern RITUAL_LABEL = Pattern.compile("(?i)primary\\W{1,3}check");

    private Blocks() {}

    public static boolean isOne(String text) {
        return RITUAL_LABEL.matcher(text).find()
                || lines(text.substring(0, Math.min(text.length(), LONGEST))).stream()
                        .anyMatch(line -> title(line).isPresent());
    }

    /** Throws {@link Refused} if there is none. */
    public static List<Block> in(String text) {
        Refusal.enforce(Refusal.badText(text, LONGEST, "A paste of stat blocks"));
        List<String> lines = lines(text);
        List<Block> blocks = new ArrayList<>();
        int end = lines.size();
        for (int at = end - 1; at >= 0; at--) {
            Optional<Matcher> title = title(lines.get(at));
            // A wrapped sentence can end in "spell 3" too.
            if (title.isPresent()
                    && at < end
                    && (at < 3 || Character.isUpperCase(title.get().group(2).charAt(0)))) {
                int start = at;
                String name = title.get().group(1).strip();
                while (start > 0
                        && at - start < 4
                        && (name.isEmpty() || ONLY_SIGNS.matcher(name).matches())) {
                    name = (lines.get(--start) + " " + name).strip();
                }
                blocks.add(block(
                        name + requireNonNullElse(title.get().group(4), ""), title.get(), lines.subList(at + 1, end)));
                end = start;
                Refusal.enforce(Refusal.outside(blocks.size(), 1, MOST, "The number of stat blocks in a paste"));
            }
        }
        if (blocks.isEmpty()) {
            throw Unreadable.words(
                    lines.isEmpty() ? "" : lines.get(0),
                    "Expected a title with a rank, such as \"Frost Spike Spell 2\" or \"Test Ward Ritual 3\".");
        }
        Collections.reverse(blocks);
        return blocks;
    }

    private static Block block(String titled, Matcher title, List<String> lines) {
        Matcher signs = SIGNS.matcher(titled);
        boolean signed = signs.find();
        String name = (signed ? titled.substring(0, signs.start()) : titled)
                .replaceFirst("(?i)^PFS \\w++ ", "")
                .strip();
        if (Words.id(name).isEmpty()) {
            throw Unreadable.words(title.group(), "Expected a name before the rank.");
        }
        Heading heading = new Heading(lines);
        if (signed) {
            heading.entries.put(Label.CAST, signs.group());
        }
        String kind = title.group(2).toLowerCase(Locale.ROOT);
        if (kind.equals("cantrip") || kind.equals("focus")) {
            heading.traits.add(kind);
        }
        return new Block(
                name.equals(name.toUpperCase(Locale.ROOT)) ? titleCase(name) : name,
                kind.equals("ritual") || heading.entries.containsKey(Label.PRIMARY),
                Integer.valueOf(title.group(3)),
                heading.traits.stream().distinct().toList(),
                heading.entries,
                prose(String.join("\n", lines.subList(heading.end, lines.size()))));
    }

    private static String prose(String text) {
        String labelled =
                PARAGRAPH.matcher(LONE_LABEL.matcher(text).replaceAll("$1 ")).replaceAll("\n");
        return Wraps.paragraphs(labelled, Wraps.width(text));
    }

    private static List<String> lines(String text) {
        String plain = Wraps.rejoinWords(Paste.markdown(Paste.characters(text)));
        return BROKEN_LABEL
                .matcher(plain)
                .replaceAll("$1$2 ")
                .lines()
                .map(line -> line.replaceFirst("^#++ ?", ""))
                .toList();
    }

    private static Optional<Matcher> title(String line) {
        return line.length() > LONGEST_TITLE
                ? Optional.empty()
                : Optional.of(TITLE.matcher(line)).filter(Matcher::matches);
    }

    /** Books print names in capitals. */
    private static String titleCase(String name) {
        return Words.title(Stream.of(name.toLowerCase(Locale.ROOT).split(" ", -1))
                .map(word -> SMALL_WORD.matcher(word).matches() ? word : Words.title(word))
                .collect(Collectors.joining(" ")));
    }
}
