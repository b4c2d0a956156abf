package dev.ritualist.journal;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import java.util.logging.Level;
import java.util.regex.Pattern;
import org.postgresql.Driver;

/** A journal in PostgreSQL. Its URL may hold a password, so no message quotes it. */
public final class Postgres extends Database {
    /** Whom this process shares the database with. Its writer holds an advisory lock that says so. */
    public enum Use {
        ALONE,
        IN_A_CLUSTER,
        /** For a command that only reads, which is safe beside any server. */
        TO_READ
    }

    /** Anything looser could take a misplaced password for a name, which the server's errors then quote. */
    private static final Pattern URL = Pattern.compile(
            "jdbc:postgresql://[\\w.:,\\[\\]-]+/[\\w.%-]+(\\?(?!.*[^&l]password=)\\w+=[^&]*(&\\w+=[^&]*)*)?");

    /** The driver logs a URL that it cannot parse. A logger that nothing holds forgets its level. */
    private static final java.util.logging.Logger DRIVER_LOG = java.util.logging.Logger.getLogger("org.postgresql");

    private static final long SERVING_LOCK = 0x52697475616c01L;
    private static final long SCHEMA_LOCK = 0x52697475616c02L;
    private static final String LOCK_TIMED_OUT = "55P03";
    private static final int CONNECT_SECONDS = 2;
    private static final int REPLY_SECONDS = 5;

    /** So that no lock outlives a frozen or vanished process for long, and a commit is always on disk. */
    private static final String SETTINGS = """
            SET lock_timeout = '2s';
            SET idle_in_transaction_session_timeout = '10s';
            SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 3;
            SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
            """;

    private final String process = "ritualist-" + UUID.randomUUID();
    private final String url;
    private final Use use;

    public Postgres(String url, Use use) throws SQLException {
        DRIVER_LOG.setLevel(Level.OFF);
        if (!URL.matcher(url).matches() || Driver.parseURL(url, null) == null) {
            throw new SQLException(
                    "its address must be like jdbc:postgresql://HOST:5432/NAME?user=USER&password=SECRET,"
                            + " with any & or % in the password written as %26 or %25");
        }
        this.url = url;
        this.use = use;
    }

    @Override
    Connection connect(boolean writer) throws SQLException {
        Properties defaults = new Properties();
        defaults.setProperty("connectTimeout", "" + CONNECT_SECONDS);
        defaults.setProperty("logServerErrorDetail", "false");
        defaults.setProperty("socketTimeout", "" + REPLY_SECONDS);
        Connection connection = requireNonNull(new Driver().connect(url, defaults));
        try (Statement sql = connection.createStatement()) {
            sql.execute(SETTINGS + "; SET application_name = '" + process + (writer ? " writer'" : "'"));
            if (writer && use != Use.TO_READ) {
                // An earlier writer that this process gave up on may still be there, with the lock.
                sql.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
                        + " AND application_name = current_setting('application_name')");
                sql.execute("SELECT pg_advisory_lock" + (use == Use.ALONE ? "(" : "_shared(") + SERVING_LOCK + ")");
            }
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw LOCK_TIMED_OUT.equals(e.getSQLState())
                    ? new SQLException("another Ritualist is using it, and servers can share a database only if each"
                            + " has --cluster-bind and --cluster-members")
                    : e;
        }
    }

    @Override
    boolean survives(Connection connection) throws SQLException {
        return !connection.isClosed();
    }

    @Override
    boolean answers(Connection connection) throws SQLException {
        return connection.isValid(CONNECT_SECONDS);
    }

    @Override
    String begin() {
        return "BEGIN ISOLATION LEVEL READ COMMITTED";
    }

    /** Each batch is a round trip, so the appends are gathered. Nothing that is written before an append bears on it. */
    @Override
    void apply(Sql sql, List<Write> writes) throws SQLException {
        List<Write> ordered = new ArrayList<>(writes.size());
        Set<Long> epochs = new HashSet<>();
        for (Write write : writes) {
            if (write.sql.equals(Write.FENCE)) {
                epochs.add((Long) write.values[0]);
            } else {
                ordered.add(write);
            }
        }
        if (!epochs.isEmpty()
                && sql.list(Write.FENCE, row -> true, array(epochs)).size() < epochs.size()) {
            throw new SQLException("Its session has passed to another node");
        }
        ordered.sort(Comparator.comparing(write -> !write.sql.equals(Write.APPEND)));
        sql.runAll(ordered);
    }

    static long[] array(Collection<? extends Number> numbers) {
        return numbers.stream().mapToLong(Number::longValue).toArray();
    }

    /** This process's name, which its connections go by. */
    String process() {
        return process;
    }

    @Override
    int format(Sql sql) throws SQLException {
        String encoding =
                sql.first("SHOW server_encoding", row -> row.getString(1)).orElseThrow();
        if (!encoding.equals("UTF8")) {
            throw new SQLException("its encoding is " + encoding + ", and must be UTF8");
        }
        boolean made = sql.first(
                        "SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'format'",
                        row -> true)
                .isPresent();
        return made
                ? sql.first("SELECT version FROM format", row -> row.getInt(1)).orElseThrow()
                : 0;
    }

    @Override
    void setFormat(Sql sql, int version) throws SQLException {
        sql.run("CREATE TABLE IF NOT EXISTS format (version INTEGER NOT NULL)");
        sql.run("DELETE FROM format");
        sql.run("INSERT INTO format VALUES (?)", version);
    }

    @Override
    boolean onlyReads() {
        return use == Use.TO_READ;
    }

    /** Beside each table, as {@code change_format_1}. */
    @Override
    void keepCopy(Sql sql, int format) throws SQLException {
        for (String table : sql.list(
                "SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND tableowner = current_user AND tablename ~ '^[a-z]+$'",
                row -> row.getString(1))) {
            sql.run("CREATE TABLE " + table + "_format_" + format + " AS TABLE \"" + table + '"');
        }
        Schema.forgetDice(sql, "session_format_" + format);
    }

    @Override
    void lockSchema(Sql sql) throws SQLException {
        sql.list("SELECT pg_advisory_xact_lock(?)", row -> true, SCHEMA_LOCK);
    }

    /** The C collation sorts as SQLite does. */
    @Override
    String inOwnTypes(String definition) {
        return definition.replace(" BLOB", " BYTEA").replace(" TEXT", " TEXT COLLATE \"C\"");
    }
}
