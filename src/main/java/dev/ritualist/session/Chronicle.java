package dev.ritualist.session;

import dev.ritualist.exports.Ledger;
import dev.ritualist.exports.SessionFile;
import dev.ritualist.exports.Transcript;
import dev.ritualist.journal.Journal;
import dev.ritualist.journal.Records;
import dev.ritualist.protocol.Closing;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Heap;
import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Refused;
import dev.ritualist.table.Change;
import dev.ritualist.table.Log;
import dev.ritualist.table.Recollection;
import dev.ritualist.table.Replay;
import dev.ritualist.table.Table;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What can be read out of a session's history. Each passes through the same projection as its updates. */
public final class Chronicle {
    /** How far back from the asked-for change a replay looks for a whole ritual. */
    private static final int FURTHEST_SCENE = 20_000;

    /** How much of the journal one welcome or page of history covers. */
    private static final long LONGEST_PAGE = Math.min(2L * Heap.MB, Heap.LARGEST_FILE / 4);

    /** The lines of the changes from one on. */
    record Page(long from, List<Log.Entry> events) {}

    private final Archive archive;
    private final Codec codec;
    private final Table table;

    Chronicle(Archive archive, Codec codec, Table table) {
        this.archive = archive;
        this.codec = codec;
        this.table = table;
    }

    /** For a reader of the journal that has no server round it. */
    public static Chronicle of(Records.Listed session, Records records, Systems systems) throws SQLException {
        Codec codec = systems.codec(session.system());
        Archive archive = new Archive(session.session(), codec);
        return new Chronicle(
                archive, codec, archive.replay(records, Long.MAX_VALUE).table());
    }

    public Journal.Reading<String> file() {
        return records -> SessionFile.write(codec, archive.changes(records, 1, table.seq()), table);
    }

    public Journal.Reading<String> transcript(Transcript format, String seat) {
        return records -> format.write(archive.changes(records, 1, table.seq()), table, seat);
    }

    Journal.Reading<String> rolls(String seat) {
        return records -> Json.write(Ledger.of(archive.changes(records, 1, table.seq()), seat));
    }

    /** A reading of the whole history, unless the server has too little memory for that. */
    <T> Journal.Reading<T> ifItFits(Journal.Reading<T> whole) {
        return records -> {
            if (archive.firstWithin(records, 1, table.seq(), Heap.LARGEST_FILE) > 1) {
                throw new Refused(
                        "too-large",
                        "This session is over the " + Heap.words(Heap.LARGEST_FILE)
                                + " that this server has the memory to hand out. Its host can use the export command.");
            }
            return whole.from(records);
        };
    }

    Journal.Reading<Page> log(String seat, long first, long last) {
        return records -> {
            long from = archive.firstWithin(records, first, last, LONGEST_PAGE);
            return new Page(
                    from,
                    archive.changes(records, from, last).stream()
                            .flatMap(change -> Log.read(change, table, seat).stream())
                            .toList());
        };
    }

    /** Refused as too slow if that is more than a page of history may hold. */
    Journal.Reading<Missed> missedSince(long since) {
        long seq = table.seq();
        return records -> {
            if (since == seq) {
                return new Missed(List.of(table), List.of());
            }
            if (since > seq
                    || seq - since > Missed.MOST
                    || archive.firstWithin(records, since + 1, seq, LONGEST_PAGE) > since + 1) {
                throw new Refused("too-slow", Closing.TOO_SLOW.reason());
            }
            List<Change> changes = archive.changes(records, since + 1, seq);
            Map<Long, Table> earlier = new HashMap<>();
            for (long target : Change.rewoundTo(changes)) {
                earlier.put(target, archive.replay(records, target).table());
            }
            List<Table> tables =
                    new ArrayList<>(List.of(archive.replay(records, since).table()));
            changes.forEach(change -> tables.add(tables.get(tables.size() - 1).after(List.of(change), earlier)));
            return new Missed(tables, changes);
        };
    }

    Journal.Reading<Recollection> recollection(long seq) {
        return records -> new Recollection(
                archive.changes(records, seq, seq).get(0),
                archive.replay(records, seq).table());
    }

    /** The last ritual that had ended by a change. */
    Journal.Reading<List<Replay.Frame>> replay(String seat, long seq) {
        long last = Math.min(seq, table.seq());
        return records -> {
            for (int reach = FURTHEST_SCENE / 100; reach <= FURTHEST_SCENE; reach *= 10) {
                long first = archive.firstWithin(records, Math.max(last, reach) - reach + 1, last, Heap.LARGEST_FILE);
                List<Change> scene = Replay.lastScene(archive.changes(records, first, last));
                if (!scene.isEmpty()) {
                    return Replay.frames(
                            scene, archive.replay(records, scene.get(0).seq()).table(), table, seat);
                }
            }
            return List.of();
        };
    }
}
