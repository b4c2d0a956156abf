package dev.ritualist.session;

import dev.ritualist.journal.Journal;
import dev.ritualist.journal.Write;
import dev.ritualist.protocol.Closing;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.table.Autopilot;
import dev.ritualist.table.Origin;
import dev.ritualist.table.Recollection;
import dev.ritualist.table.Submission;
import dev.ritualist.table.Table;
import dev.ritualist.table.TableCommand;
import dev.ritualist.table.Turn;
import io.vertx.core.Future;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One session's owner. It serves requests in order, and decides each against its newest table without waiting for the
 * disk. Only its answers wait. Everything here runs on one event loop.
 */
final class Session {
    private static final Logger LOG = LoggerFactory.getLogger(Session.class);
    private static final long RETRY_MILLIS = 5000;
    private static final Refusal UNAVAILABLE =
            new Refusal("unavailable", "The server cannot use its disk just now. It may be full.");
    private static final Refusal UNREADABLE = new Refusal("unavailable", Closing.UNAVAILABLE.reason());
    private static final Refusal FAULT = new Refusal("fault", "Ritualist could not do that, and nothing has changed.");

    private final String id;
    private final Owner owner;
    private final Hosting hosting;
    private final Deque<Desk> inbox = new ArrayDeque<>();
    private final List<Delivery.Parcel> post = new ArrayList<>();
    private final Audience audience = new Audience();
    private final Musing musing = new Musing();
    private final Throttle throttle;
    private Outbox outbox = new Outbox();
    private @Nullable Sitting sitting;

    /** While it reads the journal, the inbox waits. */
    private boolean reading;

    private boolean unreadable;
    private long publishedSeq;
    private long usedAt;

    Session(String id, Owner owner, Hosting hosting) {
        this.id = id;
        this.owner = owner;
        this.hosting = hosting;
        this.throttle = new Throttle(hosting.commandsPerSecond());
    }

    void take(Request request, Consumer<Object> reply) {
        usedAt = now();
        inbox.add(new Desk(this, request, reply));
        if (sitting == null && !reading && outbox.isIdle()) {
            load();
        }
        drain();
    }

    /** Lets go of what only speeds up the next update. */
    void restIfQuietSince(long time) {
        if (usedAt <= time) {
            audience.forgetShown();
        }
    }

    /** Whether it can leave memory. */
    boolean isIdleSince(long time) {
        return usedAt <= time && audience.isEmpty() && !reading && outbox.isIdle();
    }

    Sitting sitting() {
        if (sitting == null) {
            Refusal why = unreadable ? UNREADABLE : new Refusal("not-found", "There is no such session.");
            throw new Refused(why.code(), why.message());
        }
        return sitting;
    }

    Outbox outbox() {
        return outbox;
    }

    Audience audience() {
        return audience;
    }

    long now() {
        return hosting.clock().millis();
    }

    void throttle(String seat) {
        throttle.admit(seat, now());
    }

    void post(Delivery.Parcel parcel) {
        post.add(parcel);
    }

    /** Founds the session on a table, with its first change here. */
    void open(Desk desk, Table table, TableCommand first, List<Write> also, @Nullable Quota quota) {
        unreadable = false;
        Sitting fresh = Sitting.fresh(id, table, quota, hosting);
        Turn.Decided decided = new Turn(table, Origin.HOST, Submission.of(first), now(), fresh.dice(), null).decide();
        commit(
                desk,
                fresh,
                decided,
                Stream.concat(fresh.founding().stream(), also.stream()).toList());
    }

    /** A damaged session can be deleted too. */
    void delete(Desk desk) {
        if (!unreadable) {
            sitting();
        }
        write(Write.deletion(id));
        sitting = null;
        desk.whenWritten(() -> post.addAll(audience.close(Closing.DELETED)));
        owner.setAlarm(id, null);
    }

    void submit(Desk desk, Origin by, Submission submission) {
        Table table = sitting().table();
        Optional<Long> recalls =
                submission.action() instanceof TableCommand command ? command.recalls(table) : Optional.empty();
        recalls.filter(seq -> seq >= 1 && seq <= table.seq())
                .ifPresentOrElse(
                        seq -> recall(
                                desk,
                                sitting().chronicle().recollection(seq),
                                past -> commit(desk, decide(by, submission, past), List.of())),
                        () -> commit(desk, decide(by, submission, null), List.of()));
    }

    Turn.Decided decide(Origin by, Submission submission, @Nullable Recollection recalled) {
        return new Turn(sitting().table(), by, submission, now(), sitting().dice(), recalled).decide();
    }

    void commit(Desk desk, Turn.Decided decided, List<Write> also) {
        commit(desk, sitting(), decided, also);
    }

    /** Whatever can throw comes before anything changes, so a fault in the rules leaves the session as it was. */
    private void commit(Desk desk, Sitting before, Turn.Decided decided, List<Write> also) {
        Sitting after = before.after(decided, hosting.beatMillis());
        List<Write> writes = new ArrayList<>(also);
        writes.addAll(after.writes(before, decided.change()));
        List<Delivery.Parcel> updates = audience.update(before, decided.change(), after);
        sitting = after;
        write(writes);
        desk.whenWritten(() -> {
            publishedSeq = after.table().seq();
            post.addAll(updates);
        });
        setAlarm();
    }

    void write(List<Write> writes) {
        Outbox waiting = outbox;
        waiting.writeBegun();
        owner.write(waiting.lane(), writes, committed -> written(waiting, committed));
    }

    /** Reads the journal once it holds all that was decided, and serves nothing else meanwhile. */
    <T> void recall(Desk desk, Journal.Reading<T> what, Consumer<T> then) {
        reading = true;
        read(desk, () -> owner.read(what), () -> reading = false, then);
    }

    /** The same for a long read that nothing has to follow in order, so that play goes on. */
    <T> void readAside(Desk desk, Journal.Reading<T> what, Consumer<T> then) {
        read(desk, () -> owner.readAside(id, what), () -> {}, then);
    }

    private <T> void read(Desk desk, Supplier<Future<T>> what, Runnable over, Consumer<T> then) {
        desk.whenWritten(() -> what.get().onComplete(read -> {
            over.run();
            if (read.succeeded()) {
                attempt(desk, () -> then.accept(read.result()));
            } else if (read.cause() instanceof Refused refused) {
                desk.refuseNow(refused.refusal());
            } else {
                LOG.error("Session {} cannot be read", id, read.cause());
                desk.refuseNow(UNREADABLE);
            }
            drain();
        }));
    }

    void announcePresence(@Nullable Link newcomer) {
        List<Delivery.Parcel> presence = audience.presence(newcomer);
        outbox.add(() -> post.addAll(presence), why -> post.addAll(presence));
        setAlarm();
    }

    Optional<Autopilot.Move> nextMove() {
        return sitting == null || sitting.wakeAt() == null
                ? Optional.empty()
                : musing.guide(new Autopilot(sitting.table(), audience::isOnline), sitting.table())
                        .next(hosting.beatMillis());
    }

    /** Makes an automatic move that is due, unless it is a bot's first thought, which it then thinks over. */
    void automate(Desk desk, Autopilot.Move move) {
        Table table = sitting().table();
        if (move.by().via() == Origin.Via.BOT && Autopilot.ponders(table) && !musing.hasDecided(table)) {
            musing.think(owner, id, table, move);
        } else {
            submit(desk, move.by(), Submission.of(move.action()));
        }
    }

    void setAlarm() {
        if (!unreadable) {
            owner.setAlarm(id, nextMove().map(Autopilot.Move::due).orElse(null));
        }
    }

    /** An alarm must not be lost because the journal could not be read when it rang. */
    void resetAlarm() {
        if (unreadable) {
            tryAgainSoon();
        } else {
            setAlarm();
        }
    }

    private void tryAgainSoon() {
        owner.setAlarm(id, now() + RETRY_MILLIS);
    }

    private void drain() {
        while (!reading && !inbox.isEmpty()) {
            Desk desk = inbox.remove();
            attempt(desk, () -> desk.request().serve(desk));
        }
        if (!post.isEmpty()) {
            owner.deliver(post);
            post.clear();
        }
    }

    private void attempt(Desk desk, Runnable work) {
        try {
            work.run();
        } catch (Refused refused) {
            desk.whenWritten(() -> desk.refuseNow(refused.refusal()));
        } catch (RuntimeException | StackOverflowError fault) {
            LOG.error("A fault in session {}", id, fault);
            desk.whenWritten(() -> desk.refuseNow(FAULT));
        }
    }

    @SuppressWarnings("ReferenceEquality") // An outbox is replaced when a write fails, and its later writes are void.
    private void written(Outbox waiting, boolean committed) {
        if (waiting != outbox) {
            return;
        }
        if (committed) {
            outbox.writeFinished();
        } else {
            outbox.fail(UNAVAILABLE);
            outbox = new Outbox();
            sitting = null;
            load();
        }
        drain();
    }

    private void load() {
        reading = true;
        boolean afterFailure = publishedSeq > 0;
        owner.read(records -> Sitting.load(id, records, hosting)).onComplete(read -> {
            reading = false;
            if (read.failed() && !unreadable) {
                LOG.error("Session {} cannot be opened", id, read.cause());
            }
            unreadable = read.failed();
            Optional<Sitting.Loaded> loaded = unreadable ? Optional.empty() : read.result();
            sitting = loaded.map(Sitting.Loaded::sitting).orElse(null);
            // While it cannot be read its watchers stay, and are told so if they send anything.
            if (!unreadable) {
                rejoin(sitting == null ? 0 : sitting.table().seq());
            }
            if (afterFailure && (unreadable || (sitting != null && sitting.wakeAt() != null))) {
                tryAgainSoon();
            }
            loaded.map(Sitting.Loaded::owed).filter(owed -> !owed.isEmpty()).ifPresent(this::writeFirst);
            drain();
        });
    }

    /** With nobody waiting it is left for the next request to load, or a full disk would be tried without pause. */
    private void writeFirst(List<Write> owed) {
        if (inbox.isEmpty()) {
            sitting = null;
        } else {
            write(owed);
        }
    }

    /** A commit that reported failure may have reached the disk after all, and then the watchers must resume. */
    private void rejoin(long seq) {
        if (seq != publishedSeq) {
            post.addAll(audience.close(Closing.UNAVAILABLE));
        }
        publishedSeq = seq;
        audience.forgetShown();
    }
}
