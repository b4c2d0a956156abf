package dev.ritualist.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritualist.rules.Copy;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a journal does, whichever database keeps it. */
abstract class JournalContract {
    static final byte[] KEY = {0, 1, -1, 92};

    Journal journal;

    /** The same one for the whole of a test. */
    abstract Database database() throws SQLException;

    @BeforeEach
    void open() throws SQLException {
        journal = new Journal(database());
        assertThat(write(Write.session("a", "sf1e", KEY, KEY, "Friday"), change("a", 1)))
                .isTrue();
    }

    @AfterEach
    void close() throws SQLException {
        journal.close();
    }

    @Test
    void whatIsCommittedIsThereWhenItIsOpenedAgain() throws SQLException {
        Pass pass = new Pass("a", "s2", 3);
        write(change("a", 2), change("a", 3), Write.heading("a", "Saturday", 5_000_000_000L), Write.pass("h", pass));
        journal.close();
        journal = new Journal(database());
        assertThat(list(records -> records.changes("a", 2, Long.MAX_VALUE))).containsExactly("a2", "a3");
        assertThat(list(records -> List.of(records.lastSeq("a"), records.lastSeq("nobody"))))
                .containsExactly(3L, 0L);
        assertThat(list(Records::sessions)).containsExactly(new Records.Listed("a", "sf1e", "Saturday", 3000));
        assertThat(list(Records::alarms)).containsExactly(new Records.Alarm("a", 5_000_000_000L));
        assertThat(one(records -> records.pass("h"))).contains(pass);
        assertThat(one(records -> records.heading("a")).orElseThrow().key()).isEqualTo(KEY);
    }

    @Test
    void anAlarmCanBeTakenBack() {
        write(Write.heading("a", "Friday", 7L), Write.heading("a", "Friday", null));
        assertThat(list(Records::alarms)).isEmpty();
        assertThat(one(records -> records.heading("a")).orElseThrow().wakeAt()).isNull();
    }

    @Test
    void anyTextComesBackAsItWent() {
        List<String> texts = List.of(
                "",
                "a\0b",
                "\ud83d",
                "x\ude00\ud83d",
                "\ud83d\ude00 \u00e9",
                "\uffff0000",
                "'); -- ? \\u0000 $1 \uffff");
        long seq = 1;
        for (String text : texts) {
            long next = ++seq;
            Records.Shelved item = new Records.Shelved(text, text, text);
            assertThat(write(
                            Write.change("a", next, 0, text), Write.heading("a", text, null), Write.shelve(text, item)))
                    .isTrue();
            assertThat(list(records -> records.changes("a", next, next))).containsExactly(text);
            assertThat(list(Records::sessions).get(0).name()).isEqualTo(text);
            assertThat(list(records -> records.shelf(text))).containsExactly(item);
            assertThat(one(records -> records.heading(text))).isEmpty();
        }
    }

    @Test
    void aSeqIsTakenOnceAndAFailedWriteLeavesNothingAndVoidsOnlyItsOwnLane() {
        Journal.Lane lane = new Journal.Lane();
        var clash = write(lane, List.of(change("a", 2), Write.heading("a", "Lost", null), change("a", 1)));
        var other = write(new Journal.Lane(), List.of(Write.session("b", "sf1e", KEY, KEY, "Other"), change("b", 1)));
        var later = write(lane, List.of(change("a", 3)));
        assertThat(List.of(clash.join(), other.join(), later.join())).containsExactly(false, true, false);
        assertThat(list(records -> records.changes("a", 1, 9))).containsExactly("a1");
        assertThat(list(Records::sessions)).extracting(Records.Listed::name).containsOnly("Friday", "Other");
    }

    @Test
    void aSnapshotIsTheLatestOfItsOwnBuild() {
        write(Write.snapshot("a", 5, "old", "old 5"));
        write(Write.snapshot("a", 10, "new", "new 10"));
        write(Write.snapshot("a", 20, "new", "new 20"));
        assertThat(one(records -> records.snapshot("a", 19, "new"))).contains("new 10");
        assertThat(one(records -> records.snapshot("a", 20, "new"))).contains("new 20");
        assertThat(one(records -> records.snapshot("a", 20, "old"))).isEmpty();
    }

    @Test
    void theShelfKeepsTheLatestOfEachInOrder() {
        write(Stream.of("b 1", "a-z 1", "ab 1", "b 2", "c 1")
                .map(name -> Write.shelve("sf1e", new Records.Shelved(name.split(" ", 2)[0], name, "{}")))
                .toList());
        write(Write.unshelve("sf1e", "c"));
        assertThat(list(records -> records.shelf("sf1e")))
                .extracting(Records.Shelved::name)
                .containsExactly("a-z 1", "ab 1", "b 2");
    }

    @Test
    void aDeletionTakesAllOfASessionEvenWhatCameInTheSameCommit() {
        write(Write.snapshot("a", 1, "build", "{}"));
        List<Write> writes = new ArrayList<>(List.of(Write.pass("h", new Pass("a", "gm", 0)), change("a", 2)));
        writes.addAll(Write.deletion("a"));
        write(writes);
        assertThat(list(Records::sessions)).isEmpty();
        assertThat(list(records -> records.changes("a", 1, 9))).isEmpty();
        assertThat(one(records -> records.snapshot("a", 9, "build"))).isEmpty();
        assertThat(one(records -> records.pass("h"))).isEmpty();
    }

    @Test
    void aGuestsSessionIsWeighedInBytesAndExpires() {
        Lease lease = new Lease("guest", 9000, 100);
        Write shared = Write.sharedPass("h", new Pass("a", "spectator", 0));
        assertThat(write(Write.lease("a", lease), Write.change("a", 2, 0, "\u00e9\u00e9"), shared, shared))
                .isTrue();
        assertThat(one(records -> records.lease("a"))).contains(lease);
        assertThat(list(records -> records.sizes("a", 1, 2))).containsExactly(4, 2);
        assertThat(list(records -> List.of(records.size("a"), records.countSessions())))
                .containsExactly(6L, 1L);
        assertThat(list(records -> records.expiredBy(8999))).isEmpty();
        assertThat(list(records -> records.expiredBy(9000))).containsExactly("a");
    }

    @Test
    void aNewerFormatIsRefused() throws SQLException {
        journal.close();
        try (Sql sql = new Sql(database(), false)) {
            database().setFormat(sql, 99);
        }
        assertThatThrownBy(() -> new Journal(database())).hasMessageContaining("a newer Ritualist");
    }

    /** A column of the copy that was kept before an upgrade. */
    abstract List<String> kept(String table, String column) throws SQLException;

    @Test
    void anUpgradeKeepsACopyFirstAndTakesAllItsStepsOrNone() throws SQLException {
        journal.close();
        int now = Schema.STEPS.size();
        List<List<String>> next = Copy.with(Schema.STEPS, List.of("UPDATE change SET body = 'new ' || body"));
        try (Sql sql = new Sql(database(), true)) {
            assertThatThrownBy(() -> Schema.ensure(sql, database(), Copy.with(next, List.of("a faulty step"))))
                    .isInstanceOf(SQLException.class);
            assertThat(database().format(sql)).isEqualTo(now);

            Schema.ensure(sql, database(), next);
            Schema.ensure(sql, database(), next);
            assertThat(database().format(sql)).isEqualTo(now + 1);
            assertThat(new Records(sql).changes("a", 1, 9)).containsExactly("new a1");
            assertThat(new Records(sql).heading("a").orElseThrow().diceKey()).isEqualTo(KEY);
        }
        assertThat(kept("change", "body")).containsExactly("a1");
        assertThat(kept("session", "dice")).containsOnlyNulls();
    }

    static Write change(String session, long seq) {
        return Write.change(session, seq, seq * 1000, session + seq);
    }

    boolean write(Write... writes) {
        return write(List.of(writes));
    }

    boolean write(List<Write> writes) {
        return write(new Journal.Lane(), writes).join();
    }

    CompletableFuture<Boolean> write(Journal.Lane lane, List<Write> writes) {
        CompletableFuture<Boolean> committed = new CompletableFuture<>();
        journal.write(lane, writes, committed::complete);
        return committed.orTimeout(60, TimeUnit.SECONDS);
    }

    <T> Optional<T> one(Journal.Reading<Optional<T>> what) {
        return journal.read(what).join();
    }

    <T> List<T> list(Journal.Reading<List<T>> what) {
        return journal.read(what).join();
    }
}
