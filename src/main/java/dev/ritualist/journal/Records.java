package dev.ritualist.journal;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What can be read from the journal. It sees only what is committed. */
public final class Records {
    /** {@code key} is the source of the session's invites. A restored one has no {@code diceKey}. Neither is ever sent. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Heading(
            String system,
            byte[] key,
            byte @Nullable [] diceKey,
            @Nullable Long wakeAt) {}

    public record Listed(String session, String system, String name, long playedAt) {}

    public record Alarm(String session, long wakeAt) {}

    public record Shelved(String id, String name, String command) {}

    private final Sql sql;

    Records(Sql sql) {
        this.sql = sql;
    }

    public Optional<Heading> heading(String session) throws SQLException {
        return sql.first(
                "SELECT system, secret, dice, wake_at FROM session WHERE id = ?",
                row -> new Heading(
                        Text.of(row, 1),
                        row.getBytes(2),
                        row.getBytes(3),
                        row.getObject(4) == null ? null : row.getLong(4)),
                session);
    }

    /** A damaged page in one session's history costs the list its times, and no more. */
    public List<Listed> sessions() throws SQLException {
        try {
            return sessions("(SELECT at FROM change WHERE change.session = session.id ORDER BY seq DESC LIMIT 1)");
        } catch (SQLException damaged) {
            return sessions("0");
        }
    }

    private List<Listed> sessions(String playedAt) throws SQLException {
        return sql.list(
                "SELECT id, system, name, " + playedAt + " AS played_at FROM session ORDER BY played_at DESC",
                row -> new Listed(Text.of(row, 1), Text.of(row, 2), Text.of(row, 3), row.getLong(4)));
    }

    public List<Alarm> alarms() throws SQLException {
        return sql.list(
                "SELECT id, wake_at FROM session WHERE wake_at IS NOT NULL",
                row -> new Alarm(Text.of(row, 1), row.getLong(2)));
    }

    /** The changes from {@code first} to {@code last}, in order. */
    public List<String> changes(String session, long first, long last) throws SQLException {
        return sql.list(
                "SELECT body FROM change WHERE session = ? AND seq BETWEEN ? AND ? ORDER BY seq",
                row -> Text.of(row, 1),
                session,
                first,
                last);
    }

    /** It is 0 for a session with no changes. */
    public long lastSeq(String session) throws SQLException {
        return number("SELECT MAX(seq) FROM change WHERE session = ?", session);
    }

    /** This build's latest snapshot at or before a {@code seq}. */
    public Optional<String> snapshot(String session, long seq, String build) throws SQLException {
        return sql.first(
                "SELECT body FROM snapshot WHERE session = ? AND seq <= ? AND build = ? ORDER BY seq DESC LIMIT 1",
                row -> Text.of(row, 1),
                session,
                seq,
                build);
    }

    public Optional<Pass> pass(String hash) throws SQLException {
        return sql.first(
                "SELECT session, holder, edition FROM pass WHERE hash = ?",
                row -> new Pass(Text.of(row, 1), Text.of(row, 2), row.getInt(3)),
                hash);
    }

    public long countSessions() throws SQLException {
        return number("SELECT COUNT(*) FROM session");
    }

    public Optional<Lease> lease(String session) throws SQLException {
        return sql.first(
                "SELECT guest, expires_at, most_bytes FROM lease WHERE session = ?",
                row -> new Lease(Text.of(row, 1), row.getLong(2), row.getLong(3)),
                session);
    }

    /** Whose each leased session is. */
    public List<String> guests() throws SQLException {
        return sql.list("SELECT guest FROM lease", row -> Text.of(row, 1));
    }

    public List<String> expiredBy(long time) throws SQLException {
        return sql.list("SELECT session FROM lease WHERE expires_at <= ?", row -> Text.of(row, 1), time);
    }

    /** The bytes of a session's changes and snapshots. */
    public long size(String session) throws SQLException {
        return number("SELECT SUM(OCTET_LENGTH(body)) FROM change WHERE session = ?", session)
                + number("SELECT SUM(OCTET_LENGTH(body)) FROM snapshot WHERE session = ?", session);
    }

    /** The bytes of each change from {@code first} to {@code last}, latest first. */
    public List<Integer> sizes(String session, long first, long last) throws SQLException {
        return sql.list(
                "SELECT OCTET_LENGTH(body) FROM change WHERE session = ? AND seq BETWEEN ? AND ? ORDER BY seq DESC",
                row -> row.getInt(1),
                session,
                first,
                last);
    }

    private long number(String query, Object... values) throws SQLException {
        return sql.first(query, row -> row.getLong(1), values).orElseThrow();
    }

    public List<Shelved> shelf(String system) throws SQLException {
        return sql.list(
                "SELECT id, name, command FROM shelf WHERE system = ? ORDER BY id",
                row -> new Shelved(Text.of(row, 1), Text.of(row, 2), Text.of(row, 3)),
                system);
    }
}
