package dev.ritualist.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thing to put on disk. */
public final class Write {
    static final String APPEND = "INSERT INTO change (session, seq, at, body) VALUES (?, ?, ?, ?)";
    static final String FENCE = "SELECT 1 FROM cluster_shard WHERE epoch = ANY (?) FOR SHARE";

    final String sql;
    final @Nullable Object[] values;

    Write(String sql, @Nullable Object... values) {
        this.sql = sql;
        this.values = values;
    }

    /** About how many bytes it stores. */
    public long size() {
        long size = 0;
        for (Object value : values) {
            size += value instanceof byte[] bytes
                    ? bytes.length
                    : String.valueOf(value).getBytes(UTF_8).length;
        }
        return size;
    }

    /** Fails its commit unless this epoch still holds its shard, and keeps the shard from changing hands meanwhile. */
    public static Write fence(long epoch) {
        return new Write(FENCE, epoch);
    }

    public static Write session(String id, String system, byte[] key, byte[] diceKey, String name) {
        return new Write(
                "INSERT INTO session (id, system, secret, dice, name) VALUES (?, ?, ?, ?, ?)",
                id,
                system,
                key,
                diceKey,
                name);
    }

    public static Write diceKey(String session, byte[] key) {
        return new Write("UPDATE session SET dice = ? WHERE id = ?", key, session);
    }

    /** What the list of sessions and the scheduler need to know without opening it. */
    public static Write heading(String session, String name, @Nullable Long wakeAt) {
        return new Write("UPDATE session SET name = ?, wake_at = ? WHERE id = ?", name, wakeAt, session);
    }

    public static Write change(String session, long seq, long at, String body) {
        return new Write(APPEND, session, seq, at, body);
    }

    /** Snapshots are only a cache, and one is read only by the build that wrote it. */
    public static List<Write> snapshot(String session, long seq, String build, String body) {
        return List.of(
                new Write("DELETE FROM snapshot WHERE session = ? AND (build <> ? OR seq = ?)", session, build, seq),
                new Write(
                        "INSERT INTO snapshot (session, seq, build, body) VALUES (?, ?, ?, ?)",
                        session,
                        seq,
                        build,
                        body));
    }

    public static Write pass(String hash, Pass pass) {
        return new Write(
                "INSERT INTO pass (hash, session, holder, edition) VALUES (?, ?, ?, ?)",
                hash,
                pass.session(),
                pass.holder(),
                pass.edition());
    }

    /** A pass that may be there already. */
    public static Write sharedPass(String hash, Pass pass) {
        Write insert = pass(hash, pass);
        return new Write(insert.sql + " ON CONFLICT (hash) DO NOTHING", insert.values);
    }

    public static Write lease(String session, Lease lease) {
        return new Write(
                "INSERT INTO lease (session, guest, expires_at, most_bytes) VALUES (?, ?, ?, ?)",
                session,
                lease.guest(),
                lease.expiresAt(),
                lease.mostBytes());
    }

    public static Write shelve(String system, Records.Shelved item) {
        return new Write("""
                INSERT INTO shelf (system, id, name, command) VALUES (?, ?, ?, ?)
                ON CONFLICT (system, id) DO UPDATE SET name = excluded.name, command = excluded.command
                """, system, item.id(), item.name(), item.command());
    }

    public static Write unshelve(String system, String id) {
        return new Write("DELETE FROM shelf WHERE system = ? AND id = ?", system, id);
    }

    public static List<Write> deletion(String session) {
        return Stream.of(
                        "change WHERE session",
                        "snapshot WHERE session",
                        "pass WHERE session",
                        "lease WHERE session",
                        "session WHERE id")
                .map(rows -> new Write("DELETE FROM " + rows + " = ?", session))
                .toList();
    }
}
