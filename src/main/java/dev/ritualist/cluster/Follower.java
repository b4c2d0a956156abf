package dev.ritualist.cluster;

import static java.util.Objects.requireNonNull;

import dev.ritualist.protocol.Closing;
import dev.ritualist.protocol.Encoded;
import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.ServerMessage;
import dev.ritualist.session.Delivery;
import dev.ritualist.session.Link;
import dev.ritualist.session.SocketRequest;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Follows a session on one socket's behalf, from owner to owner, as a client would: it resumes from the last {@code seq}
 * that it passed on, and sends again whatever is still unanswered.
 */
final class Follower {
    /** An answer that has not come by now never will. */
    private static final long FORGET_MILLIS = 120_000;

    /** Each try has a link of its own, so that what is still on its way to an earlier one is dropped. */
    record Route(Link link, String node, long epoch) {}

    private record Unanswered(SocketRequest.Asked request, long askedAt) {}

    private final Deque<Unanswered> unanswered = new ArrayDeque<>(2);
    private final SocketRequest.Hello hello;
    private final Relay relay;
    private @Nullable Route route;
    private boolean welcomed;
    private boolean caughtUp;
    private long seq;
    private long lostAt;

    Follower(SocketRequest.Hello hello, Relay relay) {
        this.hello = hello;
        this.relay = relay;
        this.lostAt = relay.now();
    }

    /** Tries the session's owner, if there is one within reach. */
    void seek() {
        route = relay.route(this, hello.session());
        if (route != null) {
            send(
                    welcomed
                            ? new SocketRequest.Resume(route.link, hello.pass(), seq)
                            : new SocketRequest.Hello(route.link, hello.pass(), hello.since()));
        }
    }

    void ask(SocketRequest.Asked request) {
        long now = relay.now();
        while (!unanswered.isEmpty() && now - unanswered.peek().askedAt > FORGET_MILLIS) {
            unanswered.remove();
        }
        unanswered.add(new Unanswered(request, now));
        if (caughtUp) {
            pass(request);
        }
    }

    void hear(Delivery.Parcel parcel) {
        Encoded message = parcel.message();
        if (message == null) {
            closed(requireNonNull(parcel.closing()));
            return;
        }
        Heading heading = Heading.of(message);
        boolean update = heading.type().equals("update");
        if (update && heading.seq() != seq + 1) {
            lose();
            return;
        }
        if (update || heading.type().equals("welcome")) {
            seq = heading.seq();
            welcomed = true;
        }
        if (heading.id() != null && (!update || hello.pass().holder().equals(heading.seat()))) {
            answered(heading.id());
        }
        relay.deliver(Delivery.Parcel.of(hello.link(), message));
        if (!caughtUp && heading.type().equals("presence")) {
            caughtUp = true;
            unanswered.forEach(waiting -> pass(waiting.request));
        }
    }

    /** Keeps trying, and leaves no request unanswered for long. While no node can serve it, the socket stays open. */
    void review() {
        if (route != null && route.epoch != relay.epochOf(hello.session())) {
            lose();
        }
        if (caughtUp) {
            return;
        }
        while (!unanswered.isEmpty() && relay.isOverdue(unanswered.peek().askedAt)) {
            ServerMessage refusal =
                    ServerMessage.Refused.of(unanswered.remove().request.id(), Relay.UNAVAILABLE);
            relay.deliver(Delivery.Parcel.of(hello.link(), Json.write(refusal)));
        }
        if (welcomed && !relay.hasRegister()) {
            lostAt = relay.now();
        }
        if (route == null && relay.isOverdue(lostAt)) {
            close(Closing.UNAVAILABLE);
        } else if (route == null) {
            seek();
        }
    }

    void lose(String node) {
        if (route != null && route.node.equals(node)) {
            lose();
        }
    }

    void lose() {
        if (route != null) {
            send(new SocketRequest.Goodbye(route.link, hello.pass()));
            relay.forget(route);
        }
        lostAt = caughtUp ? relay.now() : lostAt;
        route = null;
        caughtUp = false;
    }

    private void closed(Closing why) {
        if (why == Porter.NOT_HERE || (why == Closing.UNAVAILABLE && welcomed)) {
            lose();
        } else {
            close(why);
        }
    }

    /** The gateway's goodbye follows. */
    private void close(Closing why) {
        relay.deliver(Delivery.Parcel.closing(hello.link(), why));
    }

    private void answered(String id) {
        for (Iterator<Unanswered> each = unanswered.iterator(); each.hasNext(); ) {
            if (each.next().request.id().equals(id)) {
                each.remove();
                return;
            }
        }
    }

    private void pass(SocketRequest.Asked request) {
        send(request.by(requireNonNull(route).link));
    }

    private void send(SocketRequest request) {
        relay.send(requireNonNull(route).node, new Letter.Relayed(request));
    }
}
