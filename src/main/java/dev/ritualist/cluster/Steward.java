package dev.ritualist.cluster;

import dev.ritualist.journal.Register;
import io.vertx.core.Context;
import io.vertx.core.Future;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps this node alive in the register, and brings the shards that it holds into line with its fair share. */
final class Steward {
    static final int SHARDS = 128;

    private static final Logger LOG = LoggerFactory.getLogger(Steward.class);

    /** It stops serving a little before the others may take its shards. */
    private static final long TRUSTED_MILLIS = Register.TERM.toMillis() - 500;

    private static final long STRANDED_MILLIS = 3000;
    private static final Register.Roll NO_ROLL = new Register.Roll(Set.of(), List.of(), Set.of());

    private final String self;
    private final Context context;
    private final Clerk clerk;
    private final Lines lines;
    private final Relay relay;
    private final Porter porter;
    private final LongSupplier clock;
    private Register.Roll roll = NO_ROLL;
    private Future<?> round = Future.succeededFuture();
    private boolean again;
    private boolean failing;
    private boolean leaving;
    private volatile boolean stranded;
    private long noWorseOffAt;
    private long renewedAt;
    private long evictsFrom = Long.MIN_VALUE;

    Steward(String self, Context context, Clerk clerk, Lines lines, Relay relay, Porter porter, LongSupplier clock) {
        this.self = self;
        this.context = context;
        this.clerk = clerk;
        this.lines = lines;
        this.relay = relay;
        this.porter = porter;
        this.clock = clock;
    }

    /** Each node has its own score for each shard, so a node that comes or goes moves only its own share. */
    static String heir(int shard, Collection<String> nodes) {
        return Collections.max(
                nodes,
                Comparator.comparingLong(node -> new SplittableRandom(31L * node.hashCode() + shard).nextLong()));
    }

    Register.Roll roll() {
        return roll;
    }

    /** Whether it has its share, and can reach every other. */
    boolean isSettled() {
        return !roll.shards().isEmpty()
                && roll.shards().stream()
                        .allMatch(holding -> isWithinReach(holding) && isDue(holding.shard()) == porter.holds(holding));
    }

    /** Whether it can reach no session though another node can, so that its players are better off there. */
    boolean isStranded() {
        return stranded;
    }

    void beat() {
        lapseIfDue();
        boolean registered = !roll.shards().isEmpty();
        lines.beat(roll.nodes(), registered);
        if (!registered) {
            relay.follow(List.of());
        }
        if (registered
                ? roll.shards().stream().anyMatch(this::isWithinReach)
                : roll.nodes().stream().noneMatch(lines::isReady)) {
            noWorseOffAt = clock.getAsLong();
        }
        stranded = clock.getAsLong() - noWorseOffAt > STRANDED_MILLIS;
        if (stranded) {
            relay.closeAll();
        }
        if (round.isComplete()) {
            look();
        }
    }

    /** A node that was frozen, or cut off from the database, must not answer from what it remembers. */
    void lapseIfDue() {
        if (!roll.shards().isEmpty() && !isTrusted()) {
            noWorseOffAt = clock.getAsLong();
            LOG.warn("This node has been out of touch with the database, and gives up its sessions until it is back.");
            roll = new Register.Roll(roll.nodes(), List.of(), Set.of());
            porter.retire(shard -> true);
            relay.follow(List.of());
        }
    }

    /** Reads the register, now or as soon as the last reading is dealt with. */
    void look() {
        again = !round.isComplete();
        if (again || leaving) {
            return;
        }
        long asked = clock.getAsLong();
        if (renewedAt != 0 && !isTrusted()) {
            // The database may have been down for all, and the others need time to say that they are alive.
            evictsFrom = asked + Register.TERM.toMillis();
        }
        boolean evicts = asked >= evictsFrom;
        round = clerk.run(context, register -> {
                    register.renew();
                    if (evicts) {
                        register.evict().forEach(gone -> LOG.warn("Node {} is gone, and its sessions pass on.", gone));
                    }
                    return register.roll();
                })
                .compose(latest -> {
                    renewedAt = asked;
                    roll = latest;
                    return adjust();
                });
        round.onComplete(done -> {
            if (done.failed()) {
                evictsFrom = clock.getAsLong() + Register.TERM.toMillis();
                if (!failing) {
                    LOG.error(
                            "The cluster's register cannot be used: {}",
                            done.cause().toString());
                }
            }
            failing = done.failed();
            if (again) {
                look();
            }
        });
    }

    /** Finishes its writes and hands its shards to the others. */
    Future<?> leave() {
        leaving = true;
        return round.transform(over -> porter.retire(shard -> true))
                .compose(retired -> clerk.run(context, register -> {
                    register.leave();
                    register.close();
                    return true;
                }))
                .onSuccess(left -> lines.tellOthers(new Letter.Nudge()));
    }

    private Future<?> adjust() {
        List<Register.Holding> shards = roll.shards();
        porter.retire(shard -> !porter.holds(shards.get(shard)) || !isDue(shard))
                .onSuccess(any -> {
                    if (any) {
                        look();
                    }
                });
        relay.follow(shards);
        List<Integer> wanted = vacant(holding -> (holding.node() == null || isOwn(holding)) && isDue(holding.shard()));
        List<Integer> surplus = vacant(holding -> isOwn(holding) && !isDue(holding.shard()));
        if (wanted.isEmpty() && surplus.isEmpty()) {
            return Future.succeededFuture();
        }
        return clerk.run(context, register -> {
                    register.release(surplus);
                    return register.claim(wanted);
                })
                .compose(claimed -> claimed.isEmpty()
                        ? Future.succeededFuture(!surplus.isEmpty())
                        : clerk.run(context, Register::alarms)
                                .compose(alarms -> porter.open(claimed, alarms))
                                .map(true))
                .onSuccess(changed -> {
                    if (changed) {
                        again = true;
                        lines.tellOthers(new Letter.Nudge());
                    }
                });
    }

    private List<Integer> vacant(Predicate<Register.Holding> which) {
        return roll.shards().stream()
                .filter(which)
                .map(Register.Holding::shard)
                .filter(porter::isVacant)
                .toList();
    }

    /** A shard is never given up for a node that some other cannot reach. */
    private boolean isDue(int shard) {
        return heir(
                        shard,
                        Stream.concat(Stream.of(self), roll.nodes().stream().filter(lines::isReady))
                                .toList())
                .equals(self);
    }

    private boolean isWithinReach(Register.Holding holding) {
        return holding.node() != null && lines.reaches(holding.node());
    }

    private boolean isOwn(Register.Holding holding) {
        return self.equals(holding.node());
    }

    private boolean isTrusted() {
        return clock.getAsLong() - renewedAt <= TRUSTED_MILLIS;
    }
}
