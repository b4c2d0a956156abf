package dev.ritualist.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.ByteBuffer;
import java.util.List;

/** A message for a socket, as UTF-8. It comes in pieces, which are never changed, so that seats can share them. */
public record Encoded(List<byte[]> pieces, int length) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Encoded of(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return new Encoded(List.of(bytes), bytes.length);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Encoded && toString().equals(other.toString());
    }

    @Override
    public int hashCode() {
        return length;
    }

    @JsonValue
    @Override
    public String toString() {
        ByteBuffer whole = ByteBuffer.allocate(length);
        pieces.forEach(whole::put);
        return new String(whole.array(), UTF_8);
    }
}
