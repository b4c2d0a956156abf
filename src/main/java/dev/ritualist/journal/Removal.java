package dev.ritualist.journal;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies a whole journal from its file into PostgreSQL, in one transaction. */
public final class Removal {
    private static final int ROWS_AT_A_TIME = 200;

    private Removal() {}

    /** Gives the number of sessions. The file stays as it is, but for being brought up to this version's format. */
    public static long move(Sqlite file, Postgres database) throws SQLException {
        try (Sql from = new Sql(file, true);
                Sql to = new Sql(database, true)) {
            Schema.ensure(from, file, Schema.STEPS);
            Schema.ensure(to, database, Schema.STEPS);
            to.inTransaction(() -> {
                for (String table : from.list("SELECT name FROM sqlite_schema WHERE type = 'table'", Removal::name)) {
                    copy(table, from, to);
                }
            });
            return new Records(to).countSessions();
        }
    }

    private static void copy(String table, Sql from, Sql to) throws SQLException {
        List<String> columns = to.list(
                "SELECT column_name FROM information_schema.columns"
                        + " WHERE table_schema = current_schema() AND table_name = ?",
                Removal::name,
                table);
        if (columns.isEmpty()) {
            return;
        }
        if (to.first("SELECT 1 FROM " + table + " LIMIT 1", row -> true).isPresent()) {
            throw new SQLException("it already holds sessions or a shelf, so choose an empty one");
        }
        String names = String.join(", ", columns);
        String insert = "INSERT INTO " + table + " (" + names + ") VALUES (?" + ", ?".repeat(columns.size() - 1) + ")";
        List<Write> rows = new ArrayList<>();
        from.each("SELECT " + names + " FROM " + table, row -> {
            if (rows.size() == ROWS_AT_A_TIME) {
                to.runAll(rows);
                rows.clear();
            }
            @Nullable Object[] values = new Object[columns.size()];
            for (int i = 0; i < values.length; i++) {
                Object value = row.getObject(i + 1);
                values[i] = value instanceof String ? Text.of(row, i + 1) : value;
            }
            rows.add(new Write(insert, values));
        });
        if (!rows.isEmpty()) {
            to.runAll(rows);
        }
    }

    private static String name(ResultSet row) throws SQLException {
        return row.getString(1);
    }
}
