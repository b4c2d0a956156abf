package dev.ritualist.systems.sf1e.statblock;

import dev.ritualist.rules.Refused;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A place in the text, which moves forward over what has been read. It never rests on white space. */
final class Cursor {
    private final String text;
    private int at;

    Cursor(String text) {
        this.text = text;
    }

    /** A pattern for any letter case, in which a space also matches a line break. */
    static Pattern words(String regex) {
        return Pattern.compile(
                regex.replace(" ?", "\\s*+").replace(" ", "\\s++"), Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }

    int at() {
        return at;
    }

    /** Another cursor in the same text, for looking ahead. */
    Cursor from(int place) {
        Cursor there = new Cursor(text);
        there.moveTo(place);
        return there;
    }

    boolean done() {
        return at == text.length();
    }

    boolean startsLine() {
        return at == 0 || text.charAt(at - 1) == '\n';
    }

    boolean sees(Pattern pattern) {
        return ahead(pattern).lookingAt();
    }

    /** A matcher over the rest of the text. */
    Matcher ahead(Pattern pattern) {
        return pattern.matcher(text)
                .region(at, text.length())
                .useTransparentBounds(true)
                .useAnchoringBounds(false);
    }

    @Nullable
    Matcher take(Pattern pattern) {
        Matcher matcher = ahead(pattern);
        if (!matcher.lookingAt()) {
            return null;
        }
        moveTo(matcher.end());
        return matcher;
    }

    boolean skip(Pattern pattern) {
        return take(pattern) != null;
    }

    String takeTo(int end) {
        String taken = text.substring(at, Math.max(at, end));
        moveTo(Math.max(at, end));
        return taken;
    }

    void moveTo(int place) {
        at = place;
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }

    String text() {
        return text;
    }

    String since(int start) {
        return Paste.oneLine(text.substring(start, at));
    }

    int lineEnd() {
        int end = text.indexOf('\n', at);
        return end < 0 ? text.length() : end;
    }

    /** Refuses what was read since {@code start}, and the rest of this line. */
    Refused unreadable(int start, String expected) {
        return Unreadable.words(text.substring(start, lineEnd()), expected);
    }
}
