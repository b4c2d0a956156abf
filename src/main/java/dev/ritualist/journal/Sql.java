package dev.ritualist.journal;

import static java.util.Objects.requireNonNullElse;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One thread's connection, with each statement prepared once. It connects when first used, and again when cut off. */
final class Sql implements AutoCloseable {
    @FunctionalInterface
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    @FunctionalInterface
    interface Visit {
        void at(ResultSet row) throws SQLException;
    }

    @FunctionalInterface
    interface Work {
        void run() throws SQLException;
    }

    /**
     * A connection unused for this long is checked first. After failing to connect it fails at once for this long, so
     * that all who queued behind one timeout are answered together.
     */
    private static final long PAUSE_NANOS = 250_000_000;

    private final Map<String, PreparedStatement> prepared = new HashMap<>();
    private final Database database;
    private final boolean writer;
    private @Nullable Connection connection;
    private @Nullable SQLException unreachable;
    private long usedAt;
    private boolean inTransaction;

    Sql(Database database, boolean writer) {
        this.database = database;
        this.writer = writer;
    }

    /** Gives the number of rows changed. */
    int run(String sql, @Nullable Object... values) throws SQLException {
        try {
            return bound(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw forgetting(sql, e);
        }
    }

    /** Each run of writes with the same statement goes as one batch. */
    void runAll(List<Write> writes) throws SQLException {
        int first = 0;
        for (int next = 1; next <= writes.size(); next++) {
            if (next == writes.size() || !writes.get(next).sql.equals(writes.get(first).sql)) {
                runBatch(writes.subList(first, next));
                first = next;
            }
        }
    }

    private void runBatch(List<Write> writes) throws SQLException {
        String sql = writes.get(0).sql;
        try {
            for (Write write : writes) {
                bound(sql, write.values).addBatch();
            }
            bound(sql).executeBatch();
        } catch (SQLException e) {
            // A batch's own message quotes its values, which may be whispers or keys.
            throw forgetting(sql, requireNonNullElse(e.getNextException(), e));
        }
    }

    <T> List<T> list(String sql, Row<T> row, @Nullable Object... values) throws SQLException {
        List<T> list = new ArrayList<>();
        each(sql, next -> list.add(row.read(next)), values);
        return list;
    }

    void each(String sql, Visit visit, @Nullable Object... values) throws SQLException {
        try (ResultSet rows = bound(sql, values).executeQuery()) {
            while (rows.next()) {
                visit.at(rows);
            }
        } catch (SQLException e) {
            throw forgetting(sql, e);
        }
    }

    <T> Optional<T> first(String sql, Row<T> row, @Nullable Object... values) throws SQLException {
        return list(sql, row, values).stream().findFirst();
    }

    /** All of it, or none. */
    void transact(List<Write> writes) throws SQLException {
        inTransaction(() -> database.apply(this, writes));
    }

    void inTransaction(Work work) throws SQLException {
        run(database.begin());
        inTransaction = true;
        try {
            work.run();
            run("COMMIT");
        } catch (SQLException | RuntimeException e) {
            try {
                run("ROLLBACK");
            } catch (SQLException alreadyRolledBack) {
                e.addSuppressed(alreadyRolledBack);
            }
            throw e;
        } finally {
            inTransaction = false;
        }
    }

    @Override
    public void close() throws SQLException {
        Connection open = connection;
        connection = null;
        prepared.clear();
        if (open != null) {
            open.close();
        }
    }

    private PreparedStatement bound(String sql, @Nullable Object... values) throws SQLException {
        if (!inTransaction) {
            connect();
        }
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            if (connection == null) {
                throw new SQLException("The connection was lost during a transaction");
            }
            statement = connection.prepareStatement(sql);
            prepared.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i] instanceof String text ? Text.stored(text) : values[i]);
        }
        return statement;
    }

    private void connect() throws SQLException {
        boolean paused = System.nanoTime() - usedAt > PAUSE_NANOS;
        if (unreachable != null && !paused) {
            throw new SQLException(unreachable.getMessage());
        }
        try {
            if (connection == null || (paused && !database.answers(connection))) {
                close();
                connection = database.connect(writer);
            }
            unreachable = null;
        } catch (SQLException e) {
            unreachable = e;
            throw e;
        } finally {
            usedAt = System.nanoTime();
        }
    }

    /** SQLite's driver finalizes a statement that fails, so it cannot be used again. */
    private SQLException forgetting(String sql, SQLException failure) throws SQLException {
        PreparedStatement statement = prepared.remove(sql);
        if (connection != null && !database.survives(connection)) {
            close();
        } else if (statement != null) {
            statement.close();
        }
        return failure;
    }
}
