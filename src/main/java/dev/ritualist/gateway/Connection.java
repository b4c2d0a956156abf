package dev.ritualist.gateway;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.journal.Pass;
import dev.ritualist.protocol.Closing;
import dev.ritualist.protocol.Encoded;
import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.ServerMessage;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import dev.ritualist.session.Bus;
import dev.ritualist.session.Link;
import dev.ritualist.session.SocketRequest;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One socket: it finds out whose seat this is, and from then on relays. */
final class Connection implements Socket.Listener {
    private static final long HELLO_MILLIS = 10_000;
    private static final int LONGEST_ID = 64;

    private static final String PONG = Json.write(new ServerMessage.Pong());

    private final Vertx vertx;
    private final Socket socket;
    private final Link link;
    private final Caller caller;
    private final Backstage backstage;
    private final Runnable forget;
    private final long helloTimer;
    private @Nullable Pass pass;
    private boolean gone;
    private @Nullable List<Encoded> unpushed;

    Connection(Vertx vertx, Link link, Caller caller, Backstage backstage, Runnable forget) {
        this.vertx = vertx;
        this.link = link;
        this.caller = caller;
        this.backstage = backstage;
        this.forget = forget;
        this.helloTimer = vertx.setTimer(HELLO_MILLIS, timer -> close(Closing.NO_HELLO));
        this.socket = caller.wire().upgraded(this);
    }

    /** Says whether it is the first message to wait for {@link #push}. */
    boolean queue(Encoded message) {
        boolean first = unpushed == null;
        if (unpushed == null) {
            unpushed = new ArrayList<>(4);
        }
        unpushed.add(message);
        return first;
    }

    void push() {
        List<Encoded> messages = unpushed;
        unpushed = null;
        if (gone || messages == null) {
            return;
        }
        if (!socket.isOpen()) {
            closed();
        } else if (!socket.send(messages)) {
            close(Closing.TOO_SLOW);
        }
    }

    private void send(String text) {
        queue(Encoded.of(text));
        push();
    }

    void ping() {
        socket.ping();
    }

    Future<Void> close(Closing why) {
        push();

        closed();
        return socket.close(why);
    }

    @Override
    public void failed() {
        close(Closing.TOO_BIG);
    }

    @Override
    public void closed() {
        if (!gone) {
            gone = true;
            vertx.cancelTimer(helloTimer);
            forget.run();
            caller.leave(pass);
            if (pass != null) {
                backstage.bus().send(new SocketRequest.Goodbye(link, pass));
            }
        }
    }

    @Override
    public void hear(byte[] text, boolean isText) {
        caller.heard();
        String id = null;
        try {
            if (!isText) {
                throw new Refused("invalid", "Send JSON in text messages.");
            }
            ObjectNode message = Json.object(text);
            id = message.path("id").textValue();
            if (pass == null) {
                greet(message);
            } else {
                caller.makeRoom(text.length);
                relay(message, pass);
            }
        } catch (Refused refused) {
            refuse(id, refused.refusal());
        } finally {
            caller.keepPace(text.length, socket, pass);
        }
    }

    private void greet(ObjectNode hello) {
        String token = hello.path("token").textValue();
        if (!hello.path("type").asText().equals("hello") || token == null) {
            throw new Refused("invalid", Closing.NO_HELLO.reason());
        }
        Long since =
                hello.path("since").isIntegralNumber() ? hello.path("since").asLong() : null;
        // A slow disk is not the client's fault, and the timer's code would tell it never to come back.
        vertx.cancelTimer(helloTimer);
        // Whatever the client sends straight after its hello waits here, in order.
        socket.listen(false);
        backstage.seat(token).onComplete(found -> {
            if (found.failed()) {
                close(found.cause() instanceof Refused ? Closing.NO_SEAT : Closing.UNAVAILABLE);
            } else if (!gone) {
                caller.seat(found.result()).ifPresentOrElse(this::close, () -> sit(found.result(), since));
            }
            socket.listen(true);
        });
    }

    private void sit(Pass seat, @Nullable Long since) {
        pass = seat;
        backstage.bus().send(new SocketRequest.Hello(link, seat, since));
    }

    private void relay(ObjectNode message, Pass seat) {
        Bus bus = backstage.bus();
        String type = message.path("type").asText();
        switch (type) {
            case "submit" -> bus.send(new SocketRequest.Submit(link, seat, id(message), message.path("command")));
            case "preview" -> bus.send(new SocketRequest.Rehearse(link, seat, id(message), message.path("command")));
            case "history" -> bus.send(new SocketRequest.History(link, seat, id(message), before(message)));
            case "replay" -> bus.send(new SocketRequest.Rewatch(link, seat, id(message), before(message)));
            case "ping" -> send(PONG);
            case "hello" -> throw new Refused("invalid", "This socket has already said hello.");
            default -> throw new Refused("invalid", "There is no message type " + Words.quote(type) + ".");
        }
    }

    private static long before(ObjectNode message) {
        return Math.max(1, message.path("before").asLong(Long.MAX_VALUE));
    }

    private static String id(ObjectNode message) {
        String id = message.path("id").textValue();
        if (id == null || id.isEmpty() || id.length() > LONGEST_ID) {
            throw new Refused("invalid", "That message needs an \"id\" of 1 to " + LONGEST_ID + " characters.");
        }
        return id;
    }

    private void refuse(@Nullable String id, Refusal refusal) {
        send(Json.write(ServerMessage.Refused.of(id, refusal)));
        if (pass == null) {
            close(Closing.NO_HELLO);
        }
    }
}
