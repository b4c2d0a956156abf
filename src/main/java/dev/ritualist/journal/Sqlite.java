package dev.ritualist.journal;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.sqlite.SQLiteConfig;

/** A journal in one file. */
public final class Sqlite extends Database {
    private final Path file;

    public Sqlite(Path file) {
        this.file = file;
    }

    @Override
    Connection connect(boolean writer) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        // On macOS a plain sync stops at the drive's cache.
        config.enableFullSync(true);
        config.setGetGeneratedKeys(false);
        return config.createConnection("jdbc:sqlite:" + file.toUri());
    }

    @Override
    boolean survives(Connection connection) {
        return true;
    }

    @Override
    boolean answers(Connection connection) {
        return true;
    }

    @Override
    String begin() {
        return "BEGIN IMMEDIATE";
    }

    @Override
    void apply(Sql sql, List<Write> writes) throws SQLException {
        for (Write write : writes) {
            sql.run(write.sql, write.values);
        }
    }

    @Override
    int format(Sql sql) throws SQLException {
        return sql.first("PRAGMA user_version", row -> row.getInt(1)).orElseThrow();
    }

    @Override
    void setFormat(Sql sql, int version) throws SQLException {
        sql.run("PRAGMA user_version = " + version);
    }

    /** A transaction that writes has the whole file already. */
    @Override
    void lockSchema(Sql sql) {}

    @Override
    String inOwnTypes(String definition) {
        return definition;
    }
}
