package dev.ritualist.journal;

import java.sql.SQLException;
import java.util.List;

/** The journal's tables, and the version of their format. */
final class Schema {
    private static final List<String> TABLES =
            List.of("""
            CREATE TABLE session (
                id TEXT PRIMARY KEY, system TEXT NOT NULL, secret BLOB NOT NULL, dice BLOB, name TEXT NOT NULL,
                wake_at BIGINT)
            """, """
            CREATE TABLE change (
                session TEXT NOT NULL, seq BIGINT NOT NULL, at BIGINT NOT NULL, body TEXT NOT NULL,
                PRIMARY KEY (session, seq))
            """, """
            CREATE TABLE snapshot (
                session TEXT NOT NULL, seq BIGINT NOT NULL, build TEXT NOT NULL, body TEXT NOT NULL,
                PRIMARY KEY (session, seq))
            """, """
            CREATE TABLE pass (
                hash TEXT PRIMARY KEY, session TEXT NOT NULL, holder TEXT NOT NULL, edition INTEGER NOT NULL)
            """, "CREATE INDEX pass_by_session ON pass (session)", """
            CREATE TABLE shelf (
                system TEXT NOT NULL, id TEXT NOT NULL, name TEXT NOT NULL, command TEXT NOT NULL,
                PRIMARY KEY (system, id))
            """, """
            CREATE TABLE lease (
                session TEXT PRIMARY KEY, guest TEXT NOT NULL, expires_at BIGINT NOT NULL, most_bytes BIGINT NOT NULL)
            """);

    /** The statements that lead to each format from the one before. A released step is never changed. */
    static final List<List<String>> STEPS = List.of(TABLES);

    private Schema() {}

    /** A copy goes back to throws whose secrets have since been revealed, so it must not keep the keys to them. */
    static void forgetDice(Sql sql, String sessions) throws SQLException {
        sql.run("UPDATE " + sessions + " SET dice = NULL");
    }

    /** Takes all the steps that a journal lacks, or none of them, and copies it first. */
    static void ensure(Sql sql, Database database, List<List<String>> steps) throws SQLException {
        if (known(database.format(sql), steps) == steps.size()) {
            return;
        }
        sql.inTransaction(() -> {
            // Another server may be starting at the same moment.
            database.lockSchema(sql);
            int found = known(database.format(sql), steps);
            if (found > 0 && found < steps.size()) {
                if (database.onlyReads()) {
                    throw new SQLException("it is in an older format, so start this version's server on it first");
                }
                database.keepCopy(sql, found);
            }
            for (List<String> step : steps.subList(found, steps.size())) {
                for (String statement : step) {
                    sql.run(database.inOwnTypes(statement));
                }
            }
            database.setFormat(sql, steps.size());
        });
        database.upgraded(sql);
    }

    static int known(int format, List<List<String>> steps) throws SQLException {
        if (format > steps.size()) {
            throw new SQLException("a newer Ritualist wrote it, in format " + format);
        }
        return format;
    }
}
