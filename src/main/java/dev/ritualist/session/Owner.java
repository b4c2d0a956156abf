package dev.ritualist.session;

import static java.util.Objects.requireNonNull;

import dev.ritualist.journal.Journal;
import dev.ritualist.journal.Records;
import dev.ritualist.journal.Write;
import dev.ritualist.protocol.Heap;
import dev.ritualist.rules.Copy;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps one event loop's share of the sessions: loads each on demand, wakes it when due, and lets it go when idle. */
public final class Owner extends VerticleBase {
    private static final long IDLE_MILLIS = 60_000;
    private static final long QUIET_MILLIS = 10_000;
    private static final long SWEEP_MILLIS = 1000;

    /** Among more sessions than this, memory is scarcer than time, so each rests sooner. */
    private static final int CROWD = 250;

    private static final long QUIET_IN_A_CROWD_MILLIS = 1500;

    /** At about 64 KB each, an eighth of the heap between all the owners. */
    private static final long MOST_IDLE = Heap.share(8) / (64 * 1024);

    /** Timers stand still while a laptop sleeps, so a long wait looks at the clock again this often. */
    private static final long LONGEST_NAP_MILLIS = 60_000;

    private final Map<String, Session> sessions = new HashMap<>();
    private final Map<String, Long> alarmTimers = new HashMap<>();
    private final String address;
    private final Bus bus;
    private final Hosting hosting;
    private final @Nullable Tenure tenure;
    private boolean retired;
    private @Nullable Courier courier;

    /** With no tenure, its sessions are its own for good. */
    public Owner(String address, Bus bus, Hosting hosting, @Nullable Tenure tenure) {
        this.tenure = tenure;
        this.address = address;
        this.bus = bus;
        this.hosting = hosting;
    }

    @Override
    public Future<?> start() {
        courier = new Courier(context, hosting.journal(), bus);
        bus.own(address, this::take);
        vertx.setPeriodic(SWEEP_MILLIS, timer -> sweep());
        return (tenure == null ? read(Records::alarms) : Future.succeededFuture(tenure.alarms()))
                .onSuccess(alarms -> alarms.stream()
                        .filter(alarm -> bus.ownerOf(alarm.session()).equals(address))
                        .forEach(alarm -> setAlarm(alarm.session(), alarm.wakeAt())));
    }

    /** Makes no more moves of its own, and completes once the journal is through with all that it has written. */
    public CompletableFuture<Boolean> retire() {
        CompletableFuture<Boolean> through = new CompletableFuture<>();
        context.runOnContext(later -> {
            retired = true;
            requireNonNull(courier).write(new Journal.Lane(), List.of(), through::complete);
        });
        return through;
    }

    void write(Journal.Lane lane, List<Write> writes, Consumer<Boolean> done) {
        requireNonNull(courier).write(lane, tenure == null ? writes : Copy.with(writes, tenure.fence()), done);
    }

    void setAlarm(String session, @Nullable Long due) {
        Long timer = alarmTimers.remove(session);
        if (timer != null) {
            vertx.cancelTimer(timer);
        }
        if (due != null && !retired) {
            long soonest = tenure == null ? due : Math.max(due, tenure.settledAt());
            long nap = Math.max(1, Math.min(soonest - hosting.clock().millis(), LONGEST_NAP_MILLIS));
            alarmTimers.put(session, vertx.setTimer(nap, rung -> ring(session, due)));
        }
    }

    <T> Future<T> read(Journal.Reading<T> what) {
        return hosting.read(context, what);
    }

    <T> Future<T> readAside(String session, Journal.Reading<T> what) {
        return LongJobs.read(context, session, hosting.journal(), what);
    }

    <T> Future<T> think(String session, Supplier<T> work) {
        return Thinkers.BOTS.think(context, session, work);
    }

    void wake(String session) {
        if (!retired) {
            take(new Wake(session), reply -> {});
        }
    }

    void deliver(List<Delivery.Parcel> parcels) {
        requireNonNull(courier).deliver(parcels);
    }

    /** Lets go of the sessions that have long been idle, or of all idle ones if they are too many to keep. */
    private void sweep() {
        long now = hosting.clock().millis();
        long quiet = sessions.size() > CROWD / bus.owners().size() ? QUIET_IN_A_CROWD_MILLIS : QUIET_MILLIS;
        int idle = 0;
        for (Session session : sessions.values()) {
            session.restIfQuietSince(now - quiet);
            idle += session.isIdleSince(now) ? 1 : 0;
        }
        long since = idle > MOST_IDLE / bus.owners().size() ? now : now - IDLE_MILLIS;
        if (idle > 0) {
            sessions.values().removeIf(session -> session.isIdleSince(since));
        }
    }

    private void ring(String session, long due) {
        alarmTimers.remove(session);
        if (hosting.clock().millis() < due) {
            setAlarm(session, due);
        } else {
            wake(session);
        }
    }

    private void take(Request request, Consumer<Object> reply) {
        sessions.computeIfAbsent(request.session(), id -> new Session(id, this, hosting))
                .take(request, reply);
    }
}
