package dev.ritualist.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("installed")
class RegisterTest {
    private final String url = TestPostgres.shared().newDatabase();
    private final Postgres ashsDatabase = new Postgres(url, Postgres.Use.IN_A_CLUSTER);
    private final Register ash = new Register(ashsDatabase, 2, "1.0");
    private final Register birch = new Register(new Postgres(url, Postgres.Use.IN_A_CLUSTER), 2, "1.0");
    private final Journal journal = new Journal(ashsDatabase);
    private final Write fence;

    RegisterTest() throws SQLException {
        ash.renew();
        birch.renew();
        fence = Write.fence(ash.claim(List.of(0)).get(0).epoch());
    }

    @AfterEach
    void close() throws SQLException {
        journal.close();
        ash.close();
        birch.close();
    }

    @Test
    void aLivingNodesShardCannotBeTakenButOneThatItReleasesCan() throws SQLException {
        assertThat(birch.claim(List.of(0, 1)))
                .extracting(Register.Holding::shard)
                .containsExactly(1);
        birch.release(List.of(0));
        assertThat(append(1)).isTrue();
        ash.release(List.of(0));
        assertThat(append(2)).isFalse();
        assertThat(birch.claim(List.of(0))).hasSize(1);
    }

    @Test
    void aStaleOwnersWriteIsRejectedEvenOnceItHasItsShardBack() throws SQLException {
        assertThat(append(1)).isTrue();
        ash.leave();
        assertThat(birch.claim(List.of(0))).hasSize(1);
        assertThat(append(2)).isFalse();
        birch.leave();
        ash.renew();
        assertThat(ash.claim(List.of(0))).hasSize(1);
        assertThat(append(2)).isFalse();
        assertThat(TestPostgres.query(url, "SELECT seq FROM change")).containsExactly("1");
    }

    @Test
    void aNodeThatFreezesInMidCommitLosesThatCommitAndItsLocks() throws SQLException {
        try (Sql frozen = new Sql(ashsDatabase, false)) {
            assertThatThrownBy(() -> frozen.inTransaction(() -> {
                        ashsDatabase.apply(frozen, List.of(JournalContract.change("a", 1), fence));
                        TestPostgres.execute(url, "UPDATE cluster_node SET seen_at = now() - interval '1 minute'");
                        birch.renew();
                        assertThat(birch.evict()).containsExactly(ash.node());
                        // This waits for the lock, as a node would for its next turn.
                        TestPostgres.execute(url, "SET lock_timeout = '5s'; SELECT FROM cluster_shard FOR UPDATE");
                        assertThat(birch.claim(List.of(0))).hasSize(1);
                    }))
                    .isInstanceOf(SQLException.class);
        }
        assertThat(birch.roll().shards().get(0).node()).isEqualTo(birch.node());
        assertThat(TestPostgres.query(url, "SELECT seq FROM change")).isEmpty();
    }

    @Test
    void aShardDoesNotChangeHandsDuringACommit() throws SQLException {
        try (Sql slow = new Sql(ashsDatabase, false)) {
            slow.inTransaction(() -> {
                ashsDatabase.apply(slow, List.of(JournalContract.change("a", 1), fence));
                ash.leave();
                assertThat(birch.claim(List.of(0))).isEmpty();
            });
        }
        assertThat(birch.claim(List.of(0))).hasSize(1);
    }

    @Test
    void aNodeOfAnotherVersionJoinsOnlyOnceTheOthersHaveLeft() throws SQLException {
        Postgres newer = new Postgres(url, Postgres.Use.IN_A_CLUSTER);
        TestPostgres.execute(url, "UPDATE cluster_node SET seen_at = now() + interval '1 hour'");
        assertThatThrownBy(() -> new Register(newer, 2, "1.1")).hasMessageContaining("nodes of Ritualist 1.0");
        ash.leave();
        birch.leave();
        new Register(newer, 2, "1.1").close();
    }

    private boolean append(long seq) {
        CompletableFuture<Boolean> committed = new CompletableFuture<>();
        journal.write(new Journal.Lane(), List.of(JournalContract.change("a", seq), fence), committed::complete);
        return committed.orTimeout(60, TimeUnit.SECONDS).join();
    }
}
