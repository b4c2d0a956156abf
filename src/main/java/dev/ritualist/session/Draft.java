package dev.ritualist.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ritualist.protocol.Encoded;
import java.util.ArrayList;
import java.util.List;

/** One seat's update, put together from pieces that were each encoded once. */
final class Draft {
    private static final byte[] COMMA = {','};
    private static final byte[] END_OF_LIST = {']'};
    private static final byte[] END = {'}', '}'};

    private final List<byte[]> pieces = new ArrayList<>();
    private int length;

    /** {@code opening} is an update up to the end of its view, which is left open for more parts. */
    Draft(byte[] opening) {
        add(opening);
    }

    /** How a part that is a list begins. */
    static byte[] heading(String part) {
        return ("\"" + part + "\":[").getBytes(UTF_8);
    }

    void parts(byte[] members) {
        byte[] opening = pieces.get(0);
        if (isAddedTo() || opening[opening.length - 1] != '{') {
            add(COMMA);
        }
        add(members);
    }

    void list(byte[] heading, List<byte[]> groups) {
        parts(heading);
        for (int group = 0; group < groups.size(); group++) {
            if (group > 0) {
                add(COMMA);
            }
            add(groups.get(group));
        }
        add(END_OF_LIST);
    }

    boolean isAddedTo() {
        return pieces.size() > 1;
    }

    Encoded finish() {
        add(END);
        return new Encoded(pieces, length);
    }

    private void add(byte[] piece) {
        pieces.add(piece);
        length += piece.length;
    }
}
