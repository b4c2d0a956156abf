package dev.ritualist.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.regex.Pattern;

/** People's text in a terminal. */
final class Terminal {
    /** Control characters could move the cursor or forge a line, and direction marks could reorder one. */
    private static final Pattern UNSAFE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private Terminal() {}

    static void narrate(JsonNode events) {
        events.forEach(event -> System.out.println(safe(event.path("text").asText())));
    }

    static String safe(String text) {
        return UNSAFE.matcher(text).replaceAll(" ");
    }
}
