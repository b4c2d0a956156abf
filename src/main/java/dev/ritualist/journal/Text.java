package dev.ritualist.journal;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Users' text as a database can hold it. PostgreSQL takes no NUL, and UTF-8 has no half of a surrogate pair, so each of
 * those is stored as a noncharacter and four hex digits.
 */
final class Text {
    private static final char ESCAPE = '\uffff';
    private static final Pattern ESCAPED = Pattern.compile(ESCAPE + "([0-9a-f]{4})");

    private Text() {}

    static String stored(String text) {
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            if (unit == 0 || unit >= Character.MIN_SURROGATE) {
                return escaped(text);
            }
        }
        return text;
    }

    static String of(ResultSet row, int column) throws SQLException {
        String stored = row.getString(column);
        return stored.indexOf(ESCAPE) < 0
                ? stored
                : ESCAPED.matcher(stored)
                        .replaceAll(found ->
                                Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(found.group(1)))));
    }

    private static String escaped(String text) {
        StringBuilder stored = new StringBuilder(text.length());
        text.codePoints().forEach(point -> {
            if (point == 0 || point == ESCAPE || Character.getType(point) == Character.SURROGATE) {
                stored.append(ESCAPE).append(HexFormat.of().toHexDigits((char) point));
            } else {
                stored.appendCodePoint(point);
            }
        });
        return stored.toString();
    }
}
