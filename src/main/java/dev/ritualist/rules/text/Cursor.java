package dev.ritualist.rules.text;

import dev.ritualist.rules.Refused;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A place in the text, which moves forward over what has been read. It never rests on white space. */
public final class Cursor {
    private final String text;
    private int at;

    public Cursor(String text) {
        this.text = text;
    }

    /** A pattern for any letter case, in which a space also matches a line break. */
    public static Pattern words(String regex) {
        return Pattern.compile(
                regex.replace(" ?", "\\s*+").replace(" ", "\\s++"), Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }

    public int at() {
        return at;
    }

    /** Another cursor in the same text, for looking ahead. */
    public Cursor from(int place) {
        Cursor there = new Cursor(text);
        there.moveTo(place);
        return there;
    }

    public boolean done() {
        return at == text.length();
    }

    public boolean startsLine() {
        return at == 0 || text.charAt(at - 1) == '\n';
    }

    public boolean sees(Pattern pattern) {
        return ahead(pattern).lookingAt();
    }

    /** A matcher over the rest of the text. */
    public Matcher ahead(Pattern pattern) {
        return pattern.matcher(text)
                .region(at, text.length())
                .useTransparentBounds(true)
                .useAnchoringBounds(false);
    }

    @Nullable
    public Matcher take(Pattern pattern) {
        Matcher matcher = ahead(pattern);
        if (!matcher.lookingAt()) {
            return null;
        }
        moveTo(matcher.end());
        return matcher;
    }

    public boolean skip(Pattern pattern) {
        return take(pattern) != null;
    }

    public String takeTo(int end) {
        String taken = text.substring(at, Math.max(at, end));
        moveTo(Math.max(at, end));
        return taken;
    }

    public void moveTo(int place) {
        at = place;
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }

    public String text() {
        return text;
    }

    public String since(int start) {
        return Paste.oneLine(text.substring(start, at));
    }

    public int lineEnd() {
        int end = text.indexOf('\n', at);
        return end < 0 ? text.length() : end;
    }

    /** Refuses what was read since {@code start}, and the rest of this line. */
    public Refused unreadable(int start, String expected) {
        return Unreadable.words(text.substring(start, lineEnd()), expected);
    }
}
