package dev.ritualist.protocol;

/** Why the server closes a socket. */
public enum Closing {
    TOO_BIG(1009, "A message may be at most 256 KB."),
    RESTARTING(1012, "The server is restarting."),
    UNAVAILABLE(1013, "The server cannot read this session just now. Its log says why."),
    TOO_SLOW(1013, "This connection fell too far behind."),
    SERVER_FULL(1013, "The server has as many sockets as it takes."),
    ADDRESS_FULL(1013, "Your address has as many sockets as one may."),
    SEAT_FULL(1013, "That seat has as many sockets as it may. Close some tabs."),
    NO_HELLO(4400, "The first message must be a hello with a token."),
    NO_SEAT(4401, "That token opens no seat."),
    DELETED(4404, "The session was deleted, or has expired.");

    public static final int LONGEST_MESSAGE = 256 * 1024;

    private final short code;
    private final String reason;

    Closing(int code, String reason) {
        this.code = (short) code;
        this.reason = reason;
    }

    public short code() {
        return code;
    }

    public String reason() {
        return reason;
    }

    /** Whether connecting again with the same token is useless. */
    public static boolean isFinal(int code) {
        return code >= 4400 && code < 4500;
    }
}
