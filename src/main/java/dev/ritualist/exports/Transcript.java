package dev.ritualist.exports;

import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import dev.ritualist.table.Change;
import dev.ritualist.table.Lineage;
import dev.ritualist.table.Log;
import dev.ritualist.table.Table;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A log as text to paste into a forum or a chat. Whatever people wrote stays text in it. */
public enum Transcript {
    MARKDOWN("# %s\n", "- %s", "**%s**", "~~%s~~") {
        @Override
        String escape(String text) {
            String inline = MARKDOWN_MARKS.matcher(text).replaceAll("\\\\$0");
            return MARKDOWN_BLOCKS.matcher(inline).replaceAll("$1\\\\$2");
        }
    },
    BBCODE("[b][u]%s[/u][/b]\n", "%s", "[b]%s[/b]", "[s]%s[/s]") {
        /** BBCode has no escape that every forum knows, but none reads a tag with an invisible break in it. */
        @Override
        String escape(String text) {
            return text.replace("[", "[" + BREAK);
        }
    },
    TEXT("%s\n", "%s", "%s", "(Rewound) %s") {
        @Override
        String escape(String text) {
            return text;
        }
    };

    private static final String BREAK = "\u200B";
    private static final Pattern MARKDOWN_MARKS = Pattern.compile("[\\\\`*_\\[\\]<>#~|&$]");
    private static final Pattern MARKDOWN_BLOCKS = Pattern.compile("^(\\d*)((?<=\\d)[.)]|(?<!\\d)[-+=])");
    private static final Pattern CALLS_EVERYONE = Pattern.compile("@(?=everyone|here|channel)");

    private final String title;
    private final String line;
    private final String strong;
    private final String rewound;

    Transcript(String title, String line, String strong, String rewound) {

        this.title = title;
        this.line = line;
        this.strong = strong;
        this.rewound = rewound;
    }

    public static Transcript named(String name) {
        return Stream.of(values())
                .filter(format -> format.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new Refused("invalid", "A log comes as markdown, bbcode or text."));
    }

    abstract String escape(String text);

    public String write(List<Change> changes, Table table, String seat) {
        Set<Long> standing = Lineage.of(changes).stream().map(Change::seq).collect(Collectors.toSet());
        StringJoiner text = new StringJoiner("\n", "", "\n")
                .add(fill(title, plain(table.setup().name())));
        for (Change change : changes) {
            for (Log.Entry event : Log.read(change, table, seat)) {
                String told = told(event);
                boolean counts = standing.contains(change.seq()) || event.isTheTables();
                text.add(fill(line, counts ? told : fill(rewound, told)));
            }
        }
        return text.toString();
    }

    private String told(Log.Entry event) {
        String text = event.text();
        int arithmetic = event.get("headline") instanceof String headline
                ? headline.length()
                : event.get("roll") instanceof Reader.ShownRoll roll ? text.indexOf(": " + roll.dice() + " (") : -1;
        return arithmetic < 0
                ? plain(text)
                : fill(strong, plain(text.substring(0, arithmetic))) + escape(inert(text.substring(arithmetic)));
    }

    private String plain(String text) {
        return escape(inert(text).strip());
    }

    private static String inert(String text) {
        String line = Words.oneLine(text);
        return text.contains("@") ? CALLS_EVERYONE.matcher(line).replaceAll("@" + BREAK) : line;
    }

    /** A formatter would parse its pattern again for every line. */
    private static String fill(String pattern, String text) {
        return pattern.replace("%s", text);
    }
}
