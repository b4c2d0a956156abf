package dev.ritualist.bench;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.http.WebSocket;
import io.vertx.core.http.WebSocketClient;
import io.vertx.core.http.WebSocketFrame;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** One table on some server: its sockets, and the count of the updates that each has had. */
public abstract class Circle {
    /** A GM, who is seat 0, a leader and four assistants. Any further sockets are spectators. */
    static final int SEATS = 6;

    record Move(int seat, String command) {}

    private final WebSocket[] sockets;
    private final long[] heard;
    private final Load load;
    private long sent;
    private long delivered;
    private int behind;
    private long dueAt;

    Circle(Load load, int sockets) {
        this.load = load;
        this.sockets = new WebSocket[sockets];
        this.heard = new long[sockets];
        this.behind = sockets;
    }

    abstract Future<WebSocket> open(WebSocketClient client, int seat);

    /** Hears whatever comes before play, and says whether the seat is now ready for it. */
    abstract boolean greet(int seat, WebSocket socket, WebSocketFrame frame);

    /** Hears a message in play, and says whether it is an update. */
    abstract boolean hear(int seat, WebSocket socket, WebSocketFrame frame);

    /** The moves that can be made at the same moment, or only the first of them. */
    abstract List<Move> next(boolean together);

    abstract void send(WebSocket socket, String id, Move move);

    /** Seats each socket in turn. */
    Future<?> connect(WebSocketClient client) {
        Future<?> seated = Future.succeededFuture();
        for (int seat = 0; seat < sockets.length; seat++) {
            int next = seat;
            seated = seated.compose(unused -> open(client, next)).compose(socket -> sit(next, socket));
        }
        return seated;
    }

    /** Sends the next moves, and gives how many. They are timed from {@code due}. */
    int act(boolean together, long due) {
        List<Move> moves = next(together);
        dueAt = due;
        sent += moves.size();
        for (Move move : moves) {
            send(
                    sockets[move.seat],
                    Long.toUnsignedString(ThreadLocalRandom.current().nextLong(), 36),
                    move);
        }
        return moves.size();
    }

    void fail(String why) {
        load.fail(why);
    }

    private Future<Void> sit(int seat, WebSocket socket) {
        Promise<Void> seated = Promise.promise();
        sockets[seat] = socket;
        socket.closeHandler(unused -> fail("A socket closed: " + socket.closeReason()));
        socket.frameHandler(frame -> {
            if (!frame.isText() && !frame.isBinary()) {
                return;
            }
            if (!seated.future().isComplete()) {
                if (greet(seat, socket, frame)) {
                    seated.complete();
                }
            } else if (hear(seat, socket, frame)) {
                count(seat, frame.binaryData().length());
            }
        });
        return seated.future();
    }

    private void count(int seat, int bytes) {
        if (seat > 0 && seat < SEATS) {
            load.received(bytes);
        }
        if (heard[seat] == sent) {
            fail("A seat had an update too many.");
        }
        if (heard[seat]++ == delivered && --behind == 0) {
            delivered++;
            for (long count : heard) {
                behind += count == delivered ? 1 : 0;
            }
            load.delivered(this, dueAt, delivered == sent);
        }
    }
}
