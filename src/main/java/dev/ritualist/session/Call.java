package dev.ritualist.session;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.exports.SessionFile;
import dev.ritualist.exports.Transcript;
import dev.ritualist.journal.Lease;
import dev.ritualist.journal.Pass;
import dev.ritualist.journal.Write;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Codec;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.table.Admission;
import dev.ritualist.table.Counsel;
import dev.ritualist.table.OpenSession;
import dev.ritualist.table.Origin;
import dev.ritualist.table.RestoreSession;
import dev.ritualist.table.Seat;
import dev.ritualist.table.SetupCommand;
import dev.ritualist.table.Submission;
import dev.ritualist.table.Table;
import dev.ritualist.table.TableCommand;
import dev.ritualist.table.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a gateway asks on behalf of an HTTP request. Each gets one reply. */
public sealed interface Call extends Request {
    /** The reply that has nothing to say. */
    Object DONE = true;

    @Override
    default void refuse(Desk desk, Refusal refusal) {
        desk.replyNow(refusal);
    }

    /** A call made with a seat's token, which also says what session it is for. */
    sealed interface FromSeat extends Call {
        Pass asker();

        @Override
        default String session() {
            return asker().session();
        }
    }

    /** {@code history} has the changes that the table already has, if it comes from a file. */
    record Open(
            String session,
            Table table,
            TableCommand first,
            List<Earlier> history,
            @Nullable Lease lease) implements Call {
        public record Earlier(long seq, long at, String body) {}

        public static Open anew(GameSystem<?> system, OpenSession opening) {
            return new Open(Secrets.sessionId(), Table.bare(system), opening, List.of(), null);
        }

        public Open onLease(Lease terms) {
            return new Open(session, table, first, history, terms);
        }

        /** Slow for a long session, so not for an event loop. */
        public static Open from(SessionFile file) {
            List<Earlier> history = file.changes().stream()
                    .map(change ->
                            new Earlier(change.seq(), change.at(), file.codec().write(change)))
                    .toList();
            return new Open(Secrets.sessionId(), file.table(), new RestoreSession(), history, null);
        }

        @Override
        public void serve(Desk desk) {
            String token = Secrets.token();
            List<Write> writes = new ArrayList<>();
            history.forEach(change -> writes.add(Write.change(session, change.seq, change.at, change.body)));
            writes.add(passFor(
                    token, session, Seat.GM, Admission.edition(table, Seat.GM).orElse(0)));
            if (lease != null) {
                writes.add(Write.lease(session, lease));
            }
            desk.session().open(desk, table, first, writes, lease == null ? null : new Quota(lease, 0));
            desk.reply(new Admitted(
                    session, Seat.GM, token, desk.sitting().invites().players()));
        }
    }

    /** A seat's own log, or with {@code players} the one that all players share. With no format, the GM's file. */
    record Export(Pass asker, @Nullable Transcript format, boolean players) implements FromSeat {
        @Override
        public void serve(Desk desk) {
            desk.admit(asker);
            if (format == null && !asker.holder().equals(Seat.GM)) {
                throw new Refused("forbidden", "Only the GM can export the whole session.");
            }
            Chronicle chronicle = desk.sitting().chronicle();
            String reader = players ? Seat.SPECTATOR : asker.holder();
            desk.session()
                    .readAside(
                            desk,
                            chronicle.ifItFits(
                                    format == null ? chronicle.file() : chronicle.transcript(format, reader)),
                            desk::reply);
        }
    }

    record Rolls(Pass asker) implements FromSeat {
        @Override
        public void serve(Desk desk) {
            desk.admit(asker);
            Chronicle chronicle = desk.sitting().chronicle();
            desk.session().readAside(desk, chronicle.ifItFits(chronicle.rolls(asker.holder())), desk::reply);
        }
    }

    record Join(Pass invite, @Nullable String name, boolean bot) implements Call {
        @Override
        public String session() {
            return invite.session();
        }

        @Override
        public void serve(Desk desk) {
            if (invite.holder().equals(Pass.SPECTATORS_INVITE)) {
                Admission.requireOpenDoor(desk.table(), true, invite.edition());
                admit(desk, Seat.SPECTATOR, desk.sitting().spectatorsToken());
            } else {
                admit(
                        desk,
                        Origin.NOBODY,
                        new Admission.Join(requireNonNullElse(name, ""), bot, invite.edition()),
                        table -> table.seating().newest());
            }
        }
    }

    record IssueLink(Pass asker, String seat) implements FromSeat {
        @Override
        public void serve(Desk desk) {
            desk.admit(asker);
            admit(desk, new Origin(asker.holder(), null, null), new Admission.IssueLink(seat), table -> seat);
        }
    }

    /** The host takes the GM's seat from another browser, and those that have it keep it. */
    record Reopen(String session) implements Call {
        @Override
        public void serve(Desk desk) {
            admit(desk, Seat.GM, Secrets.token());
        }
    }

    /** Counts an import against the seat's rate, and answers with the game that it must be for. */
    record Import(Pass asker) implements FromSeat {
        @Override
        public void serve(Desk desk) {
            desk.admit(asker);
            desk.reply(desk.sitting().codec().system().manual().id());
        }
    }

    /** Counts a forecast against the seat's rate, and answers with the table to work it out from. */
    record Consult(Pass asker) implements FromSeat {
        public record Seen(Counsel counsel, Codec codec) {}

        @Override
        public void serve(Desk desk) {
            desk.admit(asker);
            desk.reply(new Seen(
                    new Counsel(desk.table(), asker.holder()), desk.sitting().codec()));
        }
    }

    record Verify(Pass asker) implements FromSeat {
        @Override
        public void serve(Desk desk) {
            desk.requireSeat(asker);
            desk.reply(DONE);
        }
    }

    record Rename(String session, String name) implements Call {
        @Override
        public void serve(Desk desk) {
            Submission rename = Submission.of(new SetupCommand.RenameSession(name));
            desk.session().commit(desk, desk.session().decide(Origin.HOST, rename, null), List.of());
            desk.reply(DONE);
        }
    }

    record Delete(String session) implements Call {
        @Override
        public void serve(Desk desk) {
            desk.session().delete(desk);
            desk.reply(DONE);
        }
    }

    /** Gives a token for a seat as it stands. */
    private static void admit(Desk desk, String seat, String token) {
        String session = desk.request().session();
        int edition = Admission.edition(desk.table(), seat).orElseThrow();
        desk.session().write(List.of(Write.sharedPass(Secrets.hashOfToken(token), new Pass(session, seat, edition))));
        desk.reply(new Admitted(session, seat, token, null));
    }

    /** Makes a change and gives a token for the seat that it opens, in one commit. */
    private static void admit(Desk desk, Origin by, Admission admission, Function<Table, String> opened) {
        String session = desk.request().session();
        String token = Secrets.token();
        Turn.Decided decided = desk.session().decide(by, Submission.of(admission), null);
        String seat = opened.apply(decided.table());
        int edition = Admission.edition(decided.table(), seat).orElseThrow();
        desk.session().commit(desk, decided, List.of(passFor(token, session, seat, edition)));
        desk.reply(new Admitted(session, seat, token, null));
    }

    private static Write passFor(String token, String session, String seat, int edition) {
        return Write.pass(Secrets.hashOfToken(token), new Pass(session, seat, edition));
    }
}
