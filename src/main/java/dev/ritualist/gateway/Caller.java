package dev.ritualist.gateway;

import dev.ritualist.journal.Pass;
import dev.ritualist.protocol.Closing;
import dev.ritualist.session.Call;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one socket takes of the server: a place among the sockets, and room for what it has sent. */
final class Caller {
    /** What a message costs beside its text. */
    private static final int EACH = 100;

    private static final int MOST_AHEAD = 32 * 1024;

    private final Wire wire;
    private final String address;
    private final Backstage backstage;
    private int ahead;
    private int taken;

    Caller(Wire wire, String address, Backstage backstage) {
        this.wire = wire;
        this.address = address;
        this.backstage = backstage;
        wire.betweenMessages();
    }

    Wire wire() {
        return wire;
    }

    /** Gives the closing, if there is no place for it. */
    Optional<Closing> seat(Pass pass) {
        Optional<Closing> full = backstage.guards().sockets.add(address, pass);
        if (full.isEmpty()) {
            wire.seat();
        }
        return full;
    }

    /** One that never reads its closing is cut in the end, like any connection with no seat. */
    void leave(@Nullable Pass seated) {
        wire.stir();
        if (seated != null) {
            backstage.guards().sockets.remove(address, seated);
        }
    }

    void heard() {
        wire.betweenMessages();
    }

    /** Throws {@link Refused} if there is none for a long message. */
    void makeRoom(int length) {
        if (length > Intake.SMALL) {
            backstage.guards().messages.take(length);
            taken = length;
        }
    }

    /**
     * The bus queues without limit. So after a long message, or many short ones, the socket is not read again until its
     * session has caught up with it.
     */
    void keepPace(int length, Socket socket, @Nullable Pass pass) {
        ahead += length + EACH;
        if ((ahead > MOST_AHEAD || taken > 0) && pass != null) {
            int room = taken;
            ahead = 0;
            taken = 0;
            socket.listen(false);
            backstage.bus().call(new Call.Verify(pass)).onComplete(caughtUp -> {
                backstage.guards().messages.free(room);
                socket.listen(true);
            });
        }
    }
}
