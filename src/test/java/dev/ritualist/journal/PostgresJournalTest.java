package dev.ritualist.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Tag("installed")
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PostgresJournalTest extends JournalContract {
    private final TestPostgres postgres = TestPostgres.shared();
    private final String url = postgres.newDatabase();

    @Override
    Database database() throws SQLException {
        return new Postgres(url + "&socketTimeout=3", Postgres.Use.ALONE);
    }

    @Override
    List<String> kept(String table, String column) throws SQLException {
        try (Sql sql = new Sql(database(), false)) {
            return sql.list(
                    "SELECT " + column + " FROM " + table + "_format_" + Schema.STEPS.size(), row -> row.getString(1));
        }
    }

    @Test
    void writesFailWhileTheDatabaseIsDownOrHungAndGoOnWhenItReturns() throws IOException {
        postgres.crash();
        try {
            CompletableFuture<Boolean> nothing = new CompletableFuture<>();
            journal.write(List.of(), () -> nothing.complete(true));
            assertThat(nothing).succeedsWithin(Duration.ofSeconds(30));
            assertThat(write(change("a", 2))).isFalse();
            assertThatThrownBy(() -> list(Records::sessions)).hasMessageContaining("cannot be read");
        } finally {
            postgres.start();
        }
        writeOnceItIsBack(change("a", 2));
        // One timeout each would take longer than the test may.
        postgres.whileHung(() -> assertThat(LongStream.range(3, 100)
                        .mapToObj(seq -> write(new Journal.Lane(), List.of(change("a", seq))))
                        .toList())
                .noneMatch(CompletableFuture::join));
        writeOnceItIsBack(change("a", 3));
        assertThat(list(records -> records.changes("a", 1, 99))).containsExactly("a1", "a2", "a3");
    }

    @Test
    void aServerWithNoClusterSharesItsDatabaseOnlyWithReaders() throws SQLException {
        assertThatThrownBy(() -> new Journal(new Postgres(url, Postgres.Use.IN_A_CLUSTER)))
                .hasMessageContaining("another Ritualist is using it");
        try (Journal reader = new Journal(new Postgres(url, Postgres.Use.TO_READ))) {
            assertThat(reader.read(Records::sessions).join()).hasSize(1);
        }
    }

    @Test
    void noErrorQuotesThePassword() {
        String address = url.substring(0, url.indexOf('?'));
        for (String wrong : List.of(
                address + "?user=gm&password=wrong-secret",
                address + "&password=secret",
                address + "?user=gm;password=secret",
                address + "?user=gm?password=secret",
                address + "?user=gm&password=secret%",
                address.replace("//", "//gm:secret@"),
                address.replace("jdbc:postgresql://", "postgres://gm:secret@"))) {
            assertThatThrownBy(() -> new Journal(new Postgres(wrong, Postgres.Use.TO_READ)))
                    .isInstanceOf(SQLException.class)
                    .hasMessageNotContaining("secret");
        }
    }

    private void writeOnceItIsBack(Write write) {
        while (!write(write)) {
            TestPostgres.execute(url, "SELECT 1");
        }
    }
}
