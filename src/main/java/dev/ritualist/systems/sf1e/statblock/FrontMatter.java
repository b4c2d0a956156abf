package dev.ritualist.systems.sf1e.statblock;

import dev.ritualist.rules.text.Cursor;
import dev.ritualist.systems.sf1e.script.Assistants;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The fields between two rules of dashes at the top of a Markdown note, and the text below them. */
record FrontMatter(String fields, String below) {
    private static final Pattern BLOCK = Cursor.words("--- (?=\\w++:)(.{0,2000}?)\\s---(?!\\S)");
    private static final Pattern LEVEL = Cursor.words("\\blevel: ?[\"']?(" + Levels.LIST + ")");
    private static final Pattern ASSISTANTS = Cursor.words("\\bassistants:\\h?[\"']?([^\\n\"']++)");

    static FrontMatter split(String text) {
        Matcher block = BLOCK.matcher(text);
        return block.lookingAt()
                ? new FrontMatter(block.group(1), text.substring(block.end()))
                : new FrontMatter("", text);
    }

    List<Integer> levels() {
        Matcher level = LEVEL.matcher(fields);
        return level.find() ? Levels.read(level.group(1)) : List.of();
    }

    @Nullable
    Assistants assistants() {
        Matcher entry = ASSISTANTS.matcher(fields);
        Cursor cursor = new Cursor(entry.find() ? entry.group(1) : "");
        Assistants assistants = AssistantsEntry.take(cursor);
        return cursor.done() ? assistants : null;
    }
}
