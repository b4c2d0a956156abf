package dev.ritualist.systems.sf1e.statblock;

import dev.ritualist.rules.text.Cursor;
import dev.ritualist.rules.text.Paste;
import dev.ritualist.rules.text.Spelling;
import dev.ritualist.rules.text.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One of the things in a step's parentheses.
 *
 * @param after the comma or semicolon before it, or nothing for the first
 * @param tag the marker that follows it, such as "harm" for [harm], or nothing
 */
record Part(String after, String text, String tag) {
    private static final int LONGEST = 1_500;
    private static final String TAG = " ?\\[ ?(note|harm|name|offering|condition|damage) ?]";
    private static final Pattern OPEN = Cursor.words("\\(");
    private static final Pattern QUOTED = Cursor.words("[\"“](.{0,1000}?)[\"”]" + TAG);
    private static final Pattern TAGGED = Cursor.words("(.*?)" + TAG);
    private static final Pattern ANOTHER_STEP = Cursor.words("(?:and )?" + Actions.OPENING);
    private static final String UNCLOSED = "Expected a closing parenthesis.";

    /** Reads the parentheses at the cursor, if there are any. {@code start} is where their step begins. */
    static List<Part> list(Cursor cursor, int start) {
        List<Part> parts = new ArrayList<>();
        String after = cursor.skip(OPEN) ? "" : ")";
        while (!after.equals(")")) {
            Matcher marked = cursor.take(QUOTED);
            String text = Paste.oneLine(cursor.takeTo(end(cursor, start)));
            if (marked == null) {
                Matcher tagged = TAGGED.matcher(text);
                marked = tagged.matches() ? tagged : null;
            } else if (!text.isEmpty()) {
                throw Unreadable.words(text, "Expected a comma or a closing parenthesis after the marker.");
            }
            if (marked != null) {
                parts.add(new Part(after, Paste.oneLine(marked.group(1)), Spelling.key(marked.group(2))));
            } else if (!text.isEmpty()) {
                parts.add(new Part(after, text, ""));
            }
            after = cursor.takeTo(cursor.at() + 1);
        }
        return parts;
    }

    /** The parts as they were written. */
    static String join(List<Part> parts) {
        StringBuilder text = new StringBuilder();
        for (Part part : parts) {
            text.append(text.isEmpty() ? "" : part.after + " ").append(part.text);
        }
        return text.toString();
    }

    boolean plain() {
        return tag.isEmpty();
    }

    private static int end(Cursor cursor, int start) {
        String text = cursor.text();
        int last = cursor.sees(ANOTHER_STEP) ? 0 : Math.min(text.length(), start + LONGEST);
        int depth = 0;
        for (int i = cursor.at(); i < last; i++) {
            char c = text.charAt(i);
            boolean inNumber = c == ','
                    && i + 1 < last
                    && Character.isDigit(text.charAt(i - 1))
                    && Character.isDigit(text.charAt(i + 1));
            if (depth == 0 && !inNumber && (c == ')' || c == ',' || c == ';')) {
                return i;
            }
            depth = Math.max(0, depth + (c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0));
        }
        throw cursor.unreadable(start, UNCLOSED);
    }
}
