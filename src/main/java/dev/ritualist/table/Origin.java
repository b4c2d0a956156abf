package dev.ritualist.table;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/** Where a command came from: a client of a seat, with its own id for it, or something automatic. */
public record Origin(
        @Nullable String seat,
        @Nullable String id,
        @Nullable Via via) {
    /** The host's requests over HTTP count as the GM's. */
    public static final Origin HOST = new Origin(Seat.GM, null, null);

    /** No seat, as when someone has yet to be given one. */
    public static final Origin NOBODY = new Origin(null, null, null);

    static final Origin TIMER = new Origin(null, null, Via.TIMER);

    public enum Via {
        BOT,
        STANDING_ORDER,
        TIMER
    }

    /** The client's part in its rolls is its id for the command, which the server cannot know when it seals them. */
    public String seed() {
        return requireNonNullElse(id, "");
    }

    public static Origin client(String seat, String id) {
        return new Origin(seat, id, null);
    }
}
