package dev.ritualist.session;

import dev.ritualist.journal.Records;
import dev.ritualist.journal.Write;
import dev.ritualist.protocol.Build;
import dev.ritualist.protocol.Codec;
import dev.ritualist.table.Change;
import dev.ritualist.table.Table;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** One session's changes in the journal, and the tables that they add up to. */
final class Archive {
    private static final String BUILD = Build.fact("stamp");
    private static final int STRETCH = 500;

    /** A table that was read, and the {@code seq} of the snapshot that it was read from. */
    record Replayed(Table table, long snapshotSeq) {}

    private final String session;
    private final Codec codec;

    Archive(String session, Codec codec) {
        this.session = session;
        this.codec = codec;
    }

    Write append(Change change) {
        return Write.change(session, change.seq(), change.at(), codec.write(change));
    }

    List<Write> snapshot(Table table) {
        return Write.snapshot(session, table.seq(), BUILD, codec.write(table));
    }

    List<Change> changes(Records records, long first, long last) throws SQLException {
        return records.changes(session, first, last).stream()
                .map(body -> codec.stored(body, Change.class))
                .toList();
    }

    /** Where the latest of these changes begin that come to no more than so many bytes. The last always counts. */
    long firstWithin(Records records, long first, long last, long bytes) throws SQLException {
        long from = last + 1;
        long left = bytes;
        for (int size : records.sizes(session, first, last)) {
            left -= size;
            if (left < 0 && from <= last) {
                break;
            }
            from--;
        }
        return from;
    }

    /** The table just after a change, or after the last one if there are fewer. */
    Replayed replay(Records records, long seq) throws SQLException {
        NavigableMap<Long, Table> passed = new TreeMap<>();
        Table start = nearest(records, seq, passed);
        long last = Math.min(seq, records.lastSeq(session));
        return new Replayed(replay(records, start, last, passed), start.seq());
    }

    /**
     * After an upgrade there is no snapshot, and a whole history may not fit in memory. So it is read a stretch at a time,
     * and {@code passed} keeps the table before each stretch, for the rewinds that reach back.
     */
    private Table replay(Records records, Table start, long last, NavigableMap<Long, Table> passed)
            throws SQLException {
        Table table = start;
        while (table.seq() < last) {
            passed.put(table.seq(), table);
            List<Change> changes = changes(records, table.seq() + 1, Math.min(last, table.seq() + STRETCH));
            if (changes.isEmpty()) {
                throw new IllegalArgumentException("Change " + (table.seq() + 1) + " is missing");
            }
            Map<Long, Table> earlier = new HashMap<>();
            for (long target : Change.rewoundTo(changes)) {
                if (target <= table.seq()) {
                    earlier.put(target, replay(records, nearest(records, target, passed), target, passed));
                }
            }
            table = table.after(changes, earlier);
        }
        return table;
    }

    private Table nearest(Records records, long seq, NavigableMap<Long, Table> passed) throws SQLException {
        Table stored = snapshot(records, seq).orElseGet(() -> Table.bare(codec.system()));
        Map.Entry<Long, Table> kept = passed.floorEntry(seq);
        return kept == null || kept.getKey() < stored.seq() ? stored : kept.getValue();
    }

    /** A snapshot is only a cache, so a damaged one is passed over. */
    private Optional<Table> snapshot(Records records, long seq) throws SQLException {
        try {
            return records.snapshot(session, seq, BUILD).map(body -> codec.stored(body, Table.class));
        } catch (UncheckedIOException damaged) {
            return Optional.empty();
        }
    }
}
