package dev.ritualist.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ritualist.rules.Refused;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file's bytes as text, which may be JSON. */
final class Upload {
    /** A list's bracket alone could begin a line of BBCode or Markdown. */
    private static final Pattern JSON = Pattern.compile("(?:\\s*+//.*+){0,20}\\s*+(\\{|\\[\\s*+([{\\]]|$))");

    /** As a chat or a forum wraps it. */
    private static final Pattern FENCED = Pattern.compile("(?s)\\s*+```(?:json)?(\\s*+[{\\[].*)```\\s*+");

    private final String text;

    Upload(byte[] bytes) {
        String decoded = new String(bytes, UTF_8);
        if (decoded.contains("\uFFFD")) {
            requireUtf8(bytes);
        }
        String whole = decoded.replace("\uFEFF", "");
        Matcher fenced = FENCED.matcher(whole);
        text = fenced.matches() ? fenced.group(1) : whole;
        if (text.isBlank()) {
            throw Imports.unreadable("That is empty.");
        }
    }

    String text() {
        return text;
    }

    boolean isJson() {
        return JSON.matcher(text).lookingAt();
    }

    static Refused cutOff() {
        return new Refused("cut-off", "That is cut off before its end. Export it again, or copy all of it.");
    }

    private static void requireUtf8(byte[] bytes) {
        ByteBuffer unread = ByteBuffer.wrap(bytes);
        if (UTF_8.newDecoder()
                .decode(unread, CharBuffer.allocate(bytes.length), false)
                .isError()) {
            throw Imports.unreadable("That is not UTF-8 text. Export it as JSON, or save it again as UTF-8.");
        }
        if (unread.hasRemaining()) {
            throw cutOff();
        }
    }
}
