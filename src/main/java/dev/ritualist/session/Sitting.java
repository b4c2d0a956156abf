package dev.ritualist.session;

import dev.ritualist.dice.DiceSource;
import dev.ritualist.dice.Hashes;
import dev.ritualist.journal.Pass;
import dev.ritualist.journal.Records;
import dev.ritualist.journal.Write;
import dev.ritualist.protocol.Codec;
import dev.ritualist.rules.Keepsake;
import dev.ritualist.table.Admission;
import dev.ritualist.table.Autopilot;
import dev.ritualist.table.Change;
import dev.ritualist.table.Origin;
import dev.ritualist.table.SealAnew;
import dev.ritualist.table.Setup;
import dev.ritualist.table.Submission;
import dev.ritualist.table.Table;
import dev.ritualist.table.Turn;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A session in memory: its newest table, which may be ahead of the disk, and what is needed to store the next.
 *
 * @param wakeAt when something automatic is due, if nobody is online
 */
record Sitting(
        Vault vault,
        Table table,
        long snapshotSeq,
        @Nullable Long wakeAt) {
    private static final int CHANGES_PER_SNAPSHOT = 500;

    /** The GM's {@code invites} part. */
    record Invites(String players, String spectators) {}

    /** A session as it was read, and what must be written before anything is told of it. */
    record Loaded(Sitting sitting, List<Write> owed) {}

    /** What comes of the session's keys and system, and never changes. */
    static final class Vault {
        private final String session;
        private final Codec codec;
        private final Archive archive;
        private final DiceSource dice;
        private final byte[] key;
        private final byte[] diceKey;
        private final @Nullable Quota quota;
        private final Map<Pass, String> invites = new HashMap<>();

        Vault(String session, Records.Heading heading, @Nullable Quota quota, Hosting hosting) {
            this.quota = quota;
            this.session = session;
            this.codec = hosting.systems().codec(heading.system());
            this.archive = new Archive(session, codec);
            this.key = heading.key();
            this.diceKey = Objects.requireNonNullElseGet(heading.diceKey(), Sitting::newKey);
            this.dice = hosting.dice().apply(diceKey);
        }

        Invites invites(Setup setup) {
            return new Invites(invite(pass(setup, false)), invite(pass(setup, true)));
        }

        private Pass pass(Setup setup, boolean spectators) {
            return new Pass(
                    session, spectators ? Pass.SPECTATORS_INVITE : Pass.PLAYERS_INVITE, setup.invite(spectators));
        }

        private String invite(Pass pass) {
            return invites.computeIfAbsent(pass, unused -> Secrets.invite(key, pass.holder(), pass.edition()));
        }
    }

    /** A session that is not on disk yet, with new keys. */
    static Sitting fresh(String session, Table table, @Nullable Quota quota, Hosting hosting) {
        Records.Heading heading =
                new Records.Heading(table.game().system().manual().id(), newKey(), newKey(), null);
        return new Sitting(new Vault(session, heading, quota, hosting), table, 0, null);
    }

    private static byte[] newKey() {
        return Secrets.randomBytes(32);
    }

    static Optional<Loaded> load(String session, Records records, Hosting hosting) throws SQLException {
        Optional<Records.Heading> heading = records.heading(session);
        if (heading.isEmpty()) {
            return Optional.empty();
        }
        Vault vault = new Vault(session, heading.get(), Quota.load(session, records), hosting);
        Archive.Replayed replayed = vault.archive.replay(records, Long.MAX_VALUE);
        Sitting stored = new Sitting(
                vault, replayed.table(), replayed.snapshotSeq(), heading.get().wakeAt());
        return Optional.of(
                heading.get().diceKey() == null
                        ? stored.sealedAnew(hosting.clock().millis())
                        : new Loaded(stored, List.of()));
    }

    /** No quota refuses this, or a guest's full session could never be opened again. */
    private Loaded sealedAnew(long now) {
        Turn.Decided sealed = new Turn(table, Origin.NOBODY, Submission.of(new SealAnew()), now, dice(), null).decide();
        return new Loaded(
                new Sitting(vault, sealed.table(), snapshotSeq, wakeAt),
                List.of(Write.diceKey(vault.session, vault.diceKey), vault.archive.append(sealed.change())));
    }

    Codec codec() {
        return vault.codec;
    }

    DiceSource dice() {
        return vault.dice;
    }

    boolean admits(Pass pass) {
        return Admission.edition(table, pass.holder()).equals(OptionalInt.of(pass.edition()));
    }

    Invites invites() {
        return vault.invites(table.setup());
    }

    /** Spectators share a token as they share a seat, so that no number of them fills the disk. */
    String spectatorsToken() {
        return Hashes.text(
                Hashes.hmac(vault.key, "spectators token " + table.setup().invite(true)));
    }

    Chronicle chronicle() {
        return new Chronicle(vault.archive, vault.codec, table);
    }

    /** As it stood at an earlier table, for showing only. */
    Sitting at(Table earlier) {
        return new Sitting(vault, earlier, snapshotSeq, null);
    }

    Sitting after(Turn.Decided decided, long beatMillis) {
        Table next = decided.table();
        // A snapshot at each rewind saves replaying the history that it reached into.
        boolean snapshot = next.seq() - snapshotSeq >= CHANGES_PER_SNAPSHOT
                || decided.change().rewindsTo().isPresent();
        Optional<Long> due = new Autopilot(next, seat -> false).next(beatMillis).map(Autopilot.Move::due);
        return new Sitting(vault, next, snapshot ? next.seq() : snapshotSeq, due.orElse(null));
    }

    /** What must be written for a fresh session to exist, before its first change here. */
    List<Write> founding() {
        return List.of(
                Write.session(
                        vault.session,
                        codec().system().manual().id(),
                        vault.key,
                        vault.diceKey,
                        table.setup().name()),
                passFor(invite(false)),
                passFor(invite(true)));
    }

    /** What must be written for the change that led here. */
    List<Write> writes(Sitting before, Change change) {
        List<Write> writes = new ArrayList<>();
        writes.add(vault.archive.append(change));
        if (snapshotSeq == table.seq()) {
            writes.addAll(vault.archive.snapshot(table));
        }
        String name = table.setup().name();
        if (!name.equals(before.table.setup().name()) || !Objects.equals(wakeAt, before.wakeAt)) {
            writes.add(Write.heading(vault.session, name, wakeAt));
        }
        for (boolean spectators : new boolean[] {false, true}) {
            if (table.setup().invite(spectators) != before.table.setup().invite(spectators)) {
                writes.add(passFor(invite(spectators)));
            }
        }
        if (vault.quota != null) {
            // Nothing of a guest's goes on the host's shelf.
            vault.quota.spend(writes);
            return writes;
        }
        for (Keepsake kept : change.keepsakes()) {
            writes.add(Write.shelve(
                    codec().system().manual().id(),
                    new Records.Shelved(kept.id(), kept.name(), codec().write(kept.command()))));
        }
        return writes;
    }

    private Write passFor(Pass invite) {
        return Write.pass(Secrets.hashOfInvite(vault.invite(invite)), invite);
    }

    private Pass invite(boolean spectators) {
        return vault.pass(table.setup(), spectators);
    }
}
