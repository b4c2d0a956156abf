package dev.ritualist.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ritualist.protocol.Encoded;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** One seat's update, put together from pieces that were each encoded once. */
final class Draft {
    private static final byte[] COMMA = {','};
    private static final byte[] END_OF_LIST = {']'};
    private static final byte[] END = {'}', '}'};

    private final ArrayList<byte[]> pieces = new ArrayList<>(2);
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

    void list(byte[] heading, List<Cards> dealt, Function<Cards, byte[]> kind) {
        pieces.ensureCapacity(pieces.size() + 2 * dealt.size() + 3);
        parts(heading);
        int opened = length;
        for (Cards cards : dealt) {
            byte[] members = kind.apply(cards);
            if (members.length > 0) {
                if (length > opened) {
                    add(COMMA);
                }
                add(members);
            }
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
