package dev.ritualist.session;

import dev.ritualist.journal.Journal;
import dev.ritualist.journal.Write;
import dev.ritualist.rules.Copy;
import io.vertx.core.Context;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes all that an event loop's sessions write in one turn to the journal in one trip. When it is back, all that they
 * were holding leaves as one delivery, and so as one write to each socket.
 */
final class Courier {
    private static final Logger LOG = LoggerFactory.getLogger(Courier.class);

    private final Context context;
    private final Journal journal;
    private final Bus bus;

    private record Errand(Journal.Entry entry, List<Consumer<Boolean>> waiting) {}

    private Map<Journal.Lane, Errand> errands = new LinkedHashMap<>();
    private @Nullable List<Delivery.Parcel> gathered;

    Courier(Context context, Journal journal, Bus bus) {
        this.context = context;
        this.journal = journal;
        this.bus = bus;
    }

    /** {@code done} hears whether they are on disk, on this event loop and in order. */
    void write(Journal.Lane lane, List<Write> writes, Consumer<Boolean> done) {
        if (errands.isEmpty()) {
            context.runOnContext(endOfTurn -> setOut());
        }
        Errand errand = errands.computeIfAbsent(
                lane, first -> new Errand(new Journal.Entry(first, new ArrayList<>()), new ArrayList<>()));
        errand.entry.writes().addAll(writes);
        errand.waiting.add(done);
    }

    void deliver(List<Delivery.Parcel> parcels) {
        if (gathered == null) {
            bus.deliver(parcels);
        } else {
            gathered.addAll(parcels);
        }
    }

    private void setOut() {
        Collection<Errand> trip = errands.values();
        errands = new LinkedHashMap<>();
        journal.write(Copy.each(trip, Errand::entry), () -> context.runOnContext(back -> report(trip)));
    }

    private void report(Collection<Errand> trip) {
        List<Delivery.Parcel> parcels = new ArrayList<>(16 * trip.size());
        gathered = parcels;
        for (Errand errand : trip) {
            try {
                errand.waiting.forEach(done -> done.accept(errand.entry.isCommitted()));
            } catch (RuntimeException | StackOverflowError fault) {
                LOG.error("A session's fault after a commit, which holds up no other", fault);
            }
        }
        gathered = null;
        bus.deliver(parcels);
    }
}
