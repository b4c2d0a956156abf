package dev.ritualist.cluster;

import static java.util.Objects.requireNonNull;

import dev.ritualist.dice.Hashes;
import dev.ritualist.journal.Postgres;
import dev.ritualist.journal.Register;
import dev.ritualist.protocol.Build;
import dev.ritualist.session.Bus;
import dev.ritualist.session.Hosting;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.VerticleBase;
import java.sql.SQLException;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One server's part in a cluster. Its relay, its porter and its steward share one event loop. */
public final class Node extends VerticleBase {
    private static final Logger LOG = LoggerFactory.getLogger(Node.class);
    private static final long BEAT_MILLIS = 250;
    private static final long LONGEST_START_MILLIS = 15_000;

    private record Staff(Lines lines, Relay relay, Porter porter, Steward steward) {}

    private final Promise<Void> settled = Promise.promise();
    private final String self;
    private final Clerk clerk;
    private final Mesh mesh;
    private final Bus gateways;
    private final Hosting hosting;
    private @Nullable Staff staff;

    /** Blocks while it joins the others. {@code gateways} has one owner, which this node stands in for. */
    public Node(Membership membership, Register register, Bus gateways, Hosting hosting) throws SQLException {
        this.self = register.node();
        this.gateways = gateways;
        this.hosting = hosting;
        // The name keeps nodes of different databases apart, and Hazelcast may log it.
        mesh = new Mesh(
                membership, register.agree("cluster name", "ritualist-" + UUID.randomUUID()), hosting.systems());
        clerk = new Clerk(register);
    }

    public static Register register(Postgres database) throws SQLException {
        return new Register(database, Steward.SHARDS, Build.fact("version"));
    }

    /** Completes once every session can be reached from here. */
    @Override
    public Future<?> start() {
        Bus shards = gateways.behind(Steward.SHARDS);
        Lines lines = new Lines(self, mesh::send, this::later, Node::now, new Ear());
        Relay relay = new Relay(self, gateways, shards, lines, Node::now);
        Porter porter = new Porter(vertx, shards, hosting, lines);
        Steward steward = new Steward(self, context, clerk, lines, relay, porter, Node::now);
        staff = new Staff(lines, relay, porter, steward);
        gateways.own(gateways.owners().get(0), (request, reply) -> {
            steward.lapseIfDue();
            relay.take(request, reply);
        });
        long startedAt = now();
        return mesh.listen(self, frame -> later(() -> lines.receive(frame))).compose(listening -> {
            later(() -> vertx.setPeriodic(1, BEAT_MILLIS, timer -> beat(steward, startedAt)));
            return settled.future();
        });
    }

    public boolean isStranded() {
        return staff().steward.isStranded();
    }

    /** Lets the code in this node's printed link be used at any node, once. */
    public Future<?> offerCode(String code) {
        return clerk.run(context, register -> {
            register.offerCode(Hashes.of(code));
            return true;
        });
    }

    /** A wrong code costs the database nothing. */
    public Future<Boolean> useCode(String code) {
        String hash = Hashes.of(code);
        Context caller = vertx.getOrCreateContext();
        return onLoop(
                () -> staff().steward.roll().codes().contains(hash)
                        ? clerk.run(context, register -> register.useCode(hash)).otherwise(false)
                        : Future.succeededFuture(false),
                caller);
    }

    /** Hands its sessions over, and for a moment longer turns away what was already on its way here. */
    public Future<?> leave() {
        return onLoop(() -> staff().steward.leave().compose(left -> vertx.timer(BEAT_MILLIS)), context);
    }

    public Future<?> disconnect() {
        return mesh.close();
    }

    private void beat(Steward steward, long startedAt) {
        steward.beat();
        if (settled.future().isComplete()) {
            return;
        }
        if (steward.isSettled()) {
            settled.complete();
        } else if (now() - startedAt > LONGEST_START_MILLIS) {
            LOG.warn(
                    "Some sessions are on nodes that this one cannot reach. Check --cluster-members and the firewall.");
            settled.complete();
        }
    }

    private <T> Future<T> onLoop(Supplier<Future<T>> work, Context caller) {
        Promise<T> done = Promise.promise();
        later(() -> work.get().onComplete(done));
        return Future.fromCompletionStage(done.future().toCompletionStage(), caller);
    }

    private void later(Runnable task) {
        context.runOnContext(unused -> task.run());
    }

    private Staff staff() {
        return requireNonNull(staff);
    }

    private static long now() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }

    private final class Ear implements Lines.Listener {
        @Override
        public void hear(String node, Letter letter) {
            Staff own = staff();
            own.steward.lapseIfDue();
            if (letter instanceof Letter.Relayed relayed) {
                own.porter.hear(node, relayed.request());
            } else if (letter instanceof Letter.Post post) {
                own.relay.hear(post);
            } else if (letter instanceof Letter.Called called) {
                own.porter.hear(node, called);
            } else if (letter instanceof Letter.Answered answered) {
                own.relay.hear(answered);
            } else if (letter instanceof Letter.Forgotten) {
                own.relay.lose(node);
            } else {
                own.steward.look();
            }
        }

        @Override
        public void cut(String node) {
            LOG.info("The line to node {} is cut, so the sockets that used it resume.", node);
            staff().porter.forget(node);
            staff().relay.lose(node);
        }
    }
}
