package dev.ritualist.cluster;

import static java.util.Objects.requireNonNull;

import dev.ritualist.journal.Pass;
import dev.ritualist.journal.Records;
import dev.ritualist.journal.Register;
import dev.ritualist.journal.Write;
import dev.ritualist.protocol.Closing;
import dev.ritualist.rules.Refused;
import dev.ritualist.session.Bus;
import dev.ritualist.session.Delivery;
import dev.ritualist.session.Hosting;
import dev.ritualist.session.Link;
import dev.ritualist.session.Owner;
import dev.ritualist.session.SocketRequest;
import dev.ritualist.session.Tenure;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** Keeps an owner for each shard that this node holds, and lets the relays' requests through to it. */
final class Porter {
    /** Tells a relay to look for a session's owner again. A session itself never says this. */
    static final Closing NOT_HERE = Closing.RESTARTING;

    /** Long enough for every relay to bring its sockets over. */
    private static final long SETTLING_MILLIS = 500;

    private record Held(long epoch, Owner owner) {}

    private final Map<Integer, Held> held = new HashMap<>();
    private final Set<Integer> retiring = new HashSet<>();
    private final Map<String, Map<Link, Pass>> visitors = new HashMap<>();
    private final Vertx vertx;
    private final Bus shards;
    private final Hosting hosting;
    private final Lines lines;

    Porter(Vertx vertx, Bus shards, Hosting hosting, Lines lines) {
        this.vertx = vertx;
        this.shards = shards;
        this.hosting = hosting;
        this.lines = lines;
    }

    boolean holds(Register.Holding holding) {
        Held own = held.get(holding.shard());
        return own != null && own.epoch == holding.epoch();
    }

    /** Whether the shard has no owner here, not even one that is finishing its writes. */
    boolean isVacant(int shard) {
        return !held.containsKey(shard) && !retiring.contains(shard);
    }

    Future<?> open(List<Register.Holding> claimed, List<Records.Alarm> alarms) {
        Map<Integer, List<Records.Alarm>> byShard =
                alarms.stream().collect(Collectors.groupingBy(alarm -> shards.placeOf(alarm.session())));
        long settledAt = hosting.clock().millis() + SETTLING_MILLIS;
        List<Future<?>> opened = new ArrayList<>();
        for (Register.Holding holding : claimed) {
            int shard = holding.shard();
            Tenure tenure = new Tenure(Write.fence(holding.epoch()), byShard.getOrDefault(shard, List.of()), settledAt);
            Owner owner = new Owner(shards.owners().get(shard), shards, hosting, tenure);
            opened.add(vertx.deployVerticle(owner).onSuccess(id -> held.put(shard, new Held(holding.epoch(), owner))));
        }
        return Future.join(opened);
    }

    /** Sends the sockets of those shards elsewhere. Gives whether there were any such shards, once they are vacant. */
    Future<Boolean> retire(IntPredicate which) {
        List<Integer> going = held.keySet().stream().filter(which::test).toList();
        if (going.isEmpty()) {
            return Future.succeededFuture(false);
        }
        retiring.addAll(going);
        List<Future<Void>> through = going.stream()
                .map(shard -> requireNonNull(held.remove(shard)).owner)
                .map(owner -> Future.fromCompletionStage(owner.retire(), vertx.getOrCreateContext())
                        .compose(unused -> vertx.undeploy(owner.deploymentID())))
                .toList();
        visitors.forEach((node, sockets) -> turnAway(
                node,
                sockets.entrySet().stream()
                        .filter(socket -> !holds(socket.getValue().session()))
                        .map(Map.Entry::getKey)
                        .toList()));
        return Future.join(through).otherwiseEmpty().map(over -> {
            going.forEach(retiring::remove);
            return true;
        });
    }

    void hear(String node, SocketRequest request) {
        Map<Link, Pass> sockets = visitorsFrom(node);
        Link link = request.link();
        if (request instanceof SocketRequest.Arrival && holds(request.session())) {
            sockets.put(link, request.pass());
        } else if (request instanceof SocketRequest.Arrival) {
            turnAway(node, List.of(link));
        }
        if (sockets.containsKey(link)) {
            shards.send(request);
        }
        if (request instanceof SocketRequest.Goodbye) {
            sockets.remove(link);
        }
    }

    void hear(String node, Letter.Called called) {
        Future<Object> reply = holds(called.call().session())
                ? shards.call(called.call())
                        .otherwise(
                                failure -> failure instanceof Refused refused ? refused.refusal() : Relay.UNAVAILABLE)
                : Future.succeededFuture();
        reply.onSuccess(answer -> lines.send(node, new Letter.Answered(called.number(), answer)));
    }

    /** That node's players are no longer online. */
    void forget(String node) {
        Map<Link, Pass> sockets = visitorsFrom(node);
        sockets.forEach((link, pass) -> shards.send(new SocketRequest.Goodbye(link, pass)));
        sockets.clear();
    }

    private boolean holds(String session) {
        return held.containsKey(shards.placeOf(session));
    }

    /** That node's sockets at the sessions here. From its first, what the sessions send them is posted to it. */
    private Map<Link, Pass> visitorsFrom(String node) {
        return visitors.computeIfAbsent(node, unused -> {
            shards.receive(Relay.addressOf(node), delivery -> lines.send(node, new Letter.Post(delivery.parcels())));
            return new HashMap<>();
        });
    }

    private void turnAway(String node, List<Link> links) {
        links.forEach(visitorsFrom(node)::remove);
        lines.send(
                node,
                new Letter.Post(links.stream()
                        .map(link -> Delivery.Parcel.closing(link, NOT_HERE))
                        .toList()));
    }
}
