package dev.ritualist.cluster;

import static java.util.Objects.requireNonNull;

import dev.ritualist.journal.Register;
import dev.ritualist.protocol.Closing;
import dev.ritualist.rules.Refusal;
import dev.ritualist.session.Bus;
import dev.ritualist.session.Call;
import dev.ritualist.session.Delivery;
import dev.ritualist.session.Link;
import dev.ritualist.session.Request;
import dev.ritualist.session.SocketRequest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Stands in for every session's owner before this node's gateways, and passes their requests to the real one. */
final class Relay {
    static final Refusal UNAVAILABLE =
            new Refusal("unavailable", "The session cannot be reached just now. Send that again in a moment.");

    /** Longer than it takes to replace a node. */
    private static final long PATIENCE_MILLIS = 7000;

    private static final long PATIENCE_WITHOUT_REGISTER_MILLIS = 1000;

    /** {@code node} is the one that has it, or null while it waits for an owner. */
    private record Errand(
            Call call,
            Consumer<Object> reply,
            long askedAt,
            @Nullable String node) {
        Errand at(@Nullable String other) {
            return new Errand(call, reply, askedAt, other);
        }
    }

    private final Map<Link, Follower> bySocket = new HashMap<>();
    private final Map<Link, Follower> byRoute = new HashMap<>();
    private final Map<Long, Errand> errands = new LinkedHashMap<>();
    private final List<Delivery.Parcel> post = new ArrayList<>();
    private final String address;
    private final Bus gateways;
    private final Bus shards;
    private final Lines lines;
    private final LongSupplier clock;
    private List<Register.Holding> holdings = List.of();
    private long numbered;

    Relay(String node, Bus gateways, Bus shards, Lines lines, LongSupplier clock) {
        this.address = addressOf(node);
        this.gateways = gateways;
        this.shards = shards;
        this.lines = lines;
        this.clock = clock;
    }

    /** What stands for a node's gateways in the links that owners see. */
    static String addressOf(String node) {
        return "relay." + node;
    }

    void take(Request request, Consumer<Object> reply) {
        if (request instanceof Call call) {
            run(++numbered, new Errand(call, reply, now(), null));
        } else if (request instanceof SocketRequest.Hello hello) {
            Follower follower = new Follower(hello, this);
            bySocket.put(hello.link(), follower);
            follower.seek();
        } else if (request instanceof SocketRequest.Asked asked) {
            requireNonNull(bySocket.get(asked.link())).ask(asked);
        } else {
            requireNonNull(bySocket.remove(((SocketRequest.Goodbye) request).link()))
                    .lose();
        }
    }

    void hear(Letter.Post letter) {
        for (Delivery.Parcel parcel : letter.parcels()) {
            Follower follower = byRoute.get(parcel.link());
            if (follower != null) {
                follower.hear(parcel);
            }
        }
        flush();
    }

    void hear(Letter.Answered answer) {
        if (answer.reply() == null) {
            errands.computeIfPresent(answer.number(), (number, errand) -> errand.at(null));
        } else {
            finish(answer.number(), answer.reply());
        }
    }

    /** A call that the node may have carried out is not made again, since a join would take a second seat. */
    void lose(String node) {
        bySocket.values().forEach(follower -> follower.lose(node));
        Map.copyOf(errands).forEach((number, errand) -> {
            if (node.equals(errand.node)) {
                finish(number, UNAVAILABLE);
            }
        });
    }

    /** Goes by these from now on, or by none while the register cannot be read, and tries again all that waits. */
    void follow(List<Register.Holding> latest) {
        holdings = latest;
        bySocket.values().forEach(Follower::review);
        new LinkedHashMap<>(errands).forEach((number, errand) -> {
            if (errand.node == null && isOverdue(errand.askedAt)) {
                finish(number, UNAVAILABLE);
            } else if (errand.node == null) {
                run(number, errand);
            }
        });
        flush();
    }

    void closeAll() {
        bySocket.keySet().forEach(socket -> deliver(Delivery.Parcel.closing(socket, Closing.UNAVAILABLE)));
        flush();
    }

    Follower.@Nullable Route route(Follower follower, String session) {
        String node = holderOf(session);
        if (node == null) {
            return null;
        }
        Link link = new Link(address, ++numbered);
        byRoute.put(link, follower);
        return new Follower.Route(link, node, epochOf(session));
    }

    void forget(Follower.Route route) {
        byRoute.remove(route.link());
    }

    long epochOf(String session) {
        return hasRegister() ? holdings.get(shards.placeOf(session)).epoch() : 0;
    }

    boolean hasRegister() {
        return !holdings.isEmpty();
    }

    boolean isOverdue(long askedAt) {
        return now() - askedAt > (hasRegister() ? PATIENCE_MILLIS : PATIENCE_WITHOUT_REGISTER_MILLIS);
    }

    long now() {
        return clock.getAsLong();
    }

    void send(String node, Letter letter) {
        lines.send(node, letter);
    }

    void deliver(Delivery.Parcel parcel) {
        post.add(parcel);
    }

    private @Nullable String holderOf(String session) {
        String node = hasRegister() ? holdings.get(shards.placeOf(session)).node() : null;
        return node != null && lines.reaches(node) ? node : null;
    }

    private void run(long number, Errand errand) {
        String node = holderOf(errand.call.session());
        errands.put(number, errand.at(node));
        if (node != null) {
            lines.send(node, new Letter.Called(number, errand.call));
        }
    }

    private void finish(long number, Object reply) {
        Errand errand = errands.remove(number);
        if (errand != null) {
            errand.reply.accept(reply);
        }
    }

    private void flush() {
        if (!post.isEmpty()) {
            gateways.deliver(post);
            post.clear();
        }
    }
}
