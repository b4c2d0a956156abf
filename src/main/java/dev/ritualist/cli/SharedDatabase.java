package dev.ritualist.cli;

import dev.ritualist.cluster.Node;
import dev.ritualist.journal.Journal;
import dev.ritualist.journal.Postgres;
import dev.ritualist.journal.Register;
import java.sql.SQLException;

/** What {@code --database} names. A server without it never loads this class, or the driver behind it. */
final class SharedDatabase {
    private final Postgres database;

    SharedDatabase(String url, Postgres.Use use) {
        try {
            database = new Postgres(url, use);
        } catch (SQLException e) {
            throw unusable(e);
        }
    }

    Journal journal() {
        try {
            return new Journal(database);
        } catch (SQLException e) {
            throw unusable(e);
        }
    }

    Register register() {
        try {
            return Node.register(database);
        } catch (SQLException e) {
            throw unusable(e);
        }
    }

    static Stop unusable(SQLException cause) {
        return new Stop("The database cannot be used: "
                + String.valueOf(cause.getMessage()).replaceFirst("\\.?$", "."));
    }
}
