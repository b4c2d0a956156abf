package dev.ritualist.gateway;

import dev.ritualist.rules.Refused;

/** Room in the heap for what clients have sent and the server has yet to deal with. */
final class Intake {
    /** What is no longer than this takes no room, so that no crowd of large things holds up joining or play. */
    static final int SMALL = 4 * 1024;

    private final long most;
    private long taken;

    Intake(long most) {
        this.most = most;
    }

    synchronized void take(long bytes) {
        if (taken + bytes > most) {
            throw new Refused("rate-limited", "The server is taking in too much at once. Send that again in a moment.");
        }
        taken += bytes;
    }

    synchronized void free(long bytes) {
        taken -= bytes;
    }
}
