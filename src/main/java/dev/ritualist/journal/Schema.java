package dev.ritualist.journal;

import java.sql.SQLException;
import java.util.List;

/** The journal's tables, and the version of their format. */
final class Schema {
    private static final int VERSION = 1;
    private static final List<String> TABLES =
            List.of("""
            CREATE TABLE session (
                id TEXT PRIMARY KEY, system TEXT NOT NULL, secret BLOB NOT NULL, name TEXT NOT NULL, wake_at BIGINT)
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

    private Schema() {}

    static void ensure(Sql sql, Database database) throws SQLException {
        if (format(sql, database) == VERSION) {
            return;
        }
        sql.inTransaction(() -> {
            // Another server may be starting at the same moment.
            database.lockSchema(sql);
            if (format(sql, database) == 0) {
                for (String table : TABLES) {
                    sql.run(database.inOwnTypes(table));
                }
                database.setFormat(sql, VERSION);
            }
        });
    }

    private static int format(Sql sql, Database database) throws SQLException {
        int found = database.format(sql);
        if (found > VERSION) {
            throw new SQLException("a newer Ritualist wrote it, in format " + found);
        }
        return found;
    }
}
