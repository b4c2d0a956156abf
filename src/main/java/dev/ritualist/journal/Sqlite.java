package dev.ritualist.journal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import org.sqlite.SQLiteConfig;

/** A journal in one file. */
public final class Sqlite extends Database {
    private static final String MAGIC = "SQLite format 3\0";
    private static final int USER_VERSION_OFFSET = 60;

    /** The log never shrinks unless it is given a limit, and an import can make it 100 MB. */
    private static final int IDLE_LOG_BYTES = 48 * 1024 * 1024;

    private static final int PAGE_BYTES = 4096;

    private final Path file;
    private final boolean onlyReads;

    public Sqlite(Path file) {
        this(file, false);
    }

    public Sqlite(Path file, boolean onlyReads) {
        this.file = file;
        this.onlyReads = onlyReads;
    }

    /**
     * Refuses a newer format from the file's header, since SQLite writes to a file that it merely opens and closes. Call
     * it before connecting: closing a file drops all of this process's locks on it.
     */
    public static void refuseNewer(Path file) throws IOException, SQLException {
        if (Files.exists(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                byte[] header = Arrays.copyOf(in.readNBytes(100), 100);
                if (new String(header, ISO_8859_1).startsWith(MAGIC)) {
                    Schema.known(ByteBuffer.wrap(header).getInt(USER_VERSION_OFFSET), Schema.STEPS);
                }
            }
        }
    }

    /**
     * Copies it as it stands at one commit, but for the dice keys, while others go on writing. The copy gets its name only
     * once it is whole.
     */
    public void copyTo(Path copy) throws SQLException {
        Path partial = copy.resolveSibling(copy.getFileName() + ".partial");
        try (Sql source = new Sql(new Sqlite(file, true), false)) {
            try {
                Files.deleteIfExists(partial);
                source.run("VACUUM INTO ?", partial.toAbsolutePath().toString());
                try (Sql made = new Sql(new Sqlite(partial), false)) {
                    Schema.forgetDice(made, "session");
                }
                Files.move(partial, copy, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            throw new SQLException(copy + " cannot be written", e);
        }
    }

    @Override
    Connection connect(boolean writer) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        if (writer && !onlyReads) {
            config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        }
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setJournalSizeLimit(IDLE_LOG_BYTES);
        config.setGetGeneratedKeys(false);
        Connection connection = config.createConnection("jdbc:sqlite:" + file.toUri());
        try (Statement sql = connection.createStatement()) {
            // On macOS a plain sync stops at the drive's cache. The driver's own switch for this is misspelt.
            sql.execute("PRAGMA fullfsync = ON");
            // Commits wait while the writer runs a checkpoint, so it does only if the housekeeper cannot keep up.
            sql.execute("PRAGMA wal_autocheckpoint = " + IDLE_LOG_BYTES / PAGE_BYTES * 7 / 8);
        }
        return connection;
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
        sql.runAll(writes);
    }

    /** Once the file has all that is in the log, the next commit starts the log afresh. */
    @Override
    void tidy(Sql sql) throws SQLException {
        sql.list("PRAGMA wal_checkpoint(PASSIVE)", row -> true);
    }

    @Override
    int format(Sql sql) throws SQLException {
        return sql.first("PRAGMA user_version", row -> row.getInt(1)).orElseThrow();
    }

    @Override
    void setFormat(Sql sql, int version) throws SQLException {
        sql.run("PRAGMA user_version = " + version);
    }

    @Override
    boolean onlyReads() {
        return onlyReads;
    }

    @Override
    void keepCopy(Sql sql, int format) throws SQLException {
        copyTo(file.resolveSibling("journal-format-" + format + ".db"));
    }

    /** Moves the new version from the log into the header, where an older Ritualist looks for it. */
    @Override
    void upgraded(Sql sql) throws SQLException {
        sql.list("PRAGMA wal_checkpoint(TRUNCATE)", row -> true);
    }

    /** A transaction that writes has the whole file already. */
    @Override
    void lockSchema(Sql sql) {}

    @Override
    String inOwnTypes(String definition) {
        return definition;
    }
}
