package dev.ritualist.journal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritualist.rules.Copy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqliteJournalTest extends JournalContract {
    @TempDir
    Path folder;

    @Override
    Database database() {
        return new Sqlite(folder.resolve("journal.db"));
    }

    @Override
    List<String> kept(String table, String column) throws SQLException {
        try (Sql sql = new Sql(new Sqlite(folder.resolve("journal-format-" + Schema.STEPS.size() + ".db")), false)) {
            return sql.list("SELECT " + column + " FROM " + table, row -> row.getString(1));
        }
    }

    /** SQLite ignores a pragma that it does not know, and no kill -9 can show that a commit was not synced. */
    @ParameterizedTest
    @CsvSource({"journal_mode, wal", "synchronous, 2", "fullfsync, 1", "journal_size_limit, 50331648"})
    void theWriterIsSetUpAsMeant(String pragma, String value) throws SQLException {
        try (Sql sql = new Sql(database(), true)) {
            assertThat(sql.first("PRAGMA " + pragma, row -> row.getString(1))).contains(value);
        }
    }

    @Test
    void upkeepMovesTheLogIntoTheFileFromAnotherConnection() throws Exception {
        Path file = folder.resolve("journal.db");
        try (Sql writer = new Sql(database(), true);
                Sql other = new Sql(database(), false)) {
            writer.run("INSERT INTO shelf VALUES ('sf1e', 'ward', 'Ward', 'on the shelf')");
            assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("on the shelf");
            database().tidy(other);
            assertThat(Files.readString(file, ISO_8859_1)).contains("on the shelf");
        }
    }

    @Test
    void anUpgradeShowsInTheHeaderAtOnceAndNoReaderMakesOne() throws SQLException {
        Path file = folder.resolve("journal.db");
        List<List<String>> next = Copy.with(Schema.STEPS, List.of());
        try (Sql sql = new Sql(database(), true)) {
            assertThatThrownBy(() -> Schema.ensure(sql, new Sqlite(file, true), next))
                    .hasMessageContaining("an older format");
            Schema.ensure(sql, database(), next);
            assertThatThrownBy(() -> Sqlite.refuseNewer(file)).hasMessageContaining("a newer Ritualist");
        }
    }
}
