package dev.ritualist.cluster;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.ritualist.protocol.Encoded;
import dev.ritualist.protocol.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * What a relay must know of a message for a socket, all of which comes before the message's first list, and so in its first piece.
 *
 * @param seat whose request it answers, if it is an update
 * @param id the request that it answers
 */
record Heading(
        String type,
        long seq,
        @Nullable String seat,
        @Nullable String id) {
    static Heading of(Encoded message) {
        String type = "";
        long seq = 0;
        String seat = null;
        String id = null;
        try (JsonParser json = Json.PLAIN.createParser(message.pieces().get(0))) {
            for (String field = next(json); field != null; field = next(json)) {
                switch (field) {
                    case "type" -> type = json.getText();
                    case "seq" -> seq = json.getLongValue();
                    case "seat" -> seat = json.getText();
                    case "id" -> id = json.getText();
                    default -> {}
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Heading(type, seq, seat, id);
    }

    /** Moves to the next plain value, going into {@code by} but no other object, and gives its name. */
    private static @Nullable String next(JsonParser json) throws IOException {
        JsonToken token = json.nextValue();
        while (token == JsonToken.START_OBJECT
                && requireNonNullElse(json.currentName(), "by").equals("by")) {
            token = json.nextValue();
        }
        return token != null && token.isScalarValue() ? json.currentName() : null;
    }
}
