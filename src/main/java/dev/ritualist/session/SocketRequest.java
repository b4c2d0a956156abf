package dev.ritualist.session;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.journal.Pass;
import dev.ritualist.protocol.Closing;
import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.ServerMessage;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.table.Origin;
import dev.ritualist.table.Rehearsal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a gateway relays from a socket. */
public sealed interface SocketRequest extends Request {
    /** How many changes a welcome or a page of history covers. */
    int PAGE = 100;

    /** How far back a client can resume. */
    int MOST_MISSED = 5000;

    Link link();

    Pass pass();

    @Override
    default String session() {
        return pass().session();
    }

    /** A request that adds its socket to the audience. The last that it is sent in answer is who is online. */
    sealed interface Arrival extends SocketRequest {
        @Override
        default void refuse(Desk desk, Refusal refusal) {
            Closing closing = switch (refusal.code()) {
                case "unauthorized" -> Closing.NO_SEAT;
                case "not-found" -> Closing.DELETED;
                case "too-slow" -> Closing.TOO_SLOW;
                default -> Closing.UNAVAILABLE;
            };
            desk.session().post(Delivery.Parcel.closing(link(), closing));
        }
    }

    record Hello(Link link, Pass pass, @Nullable Long since) implements Arrival {
        @Override
        public void serve(Desk desk) {
            desk.requireSeat(pass);
            long seq = desk.table().seq();
            boolean resumes = since != null && since >= 0 && since <= seq && seq - since <= MOST_MISSED;
            long from = resumes ? requireNonNull(since) + 1 : Math.max(1, seq - PAGE + 1);
            desk.session().recall(desk, desk.sitting().chronicle().log(pass.holder(), from, seq), page -> {
                Session session = desk.session();
                Audience audience = session.audience();
                Map<String, Object> view = audience.admit(link, pass, desk.sitting());
                desk.send(
                        link,
                        new ServerMessage.Welcome(
                                session(), pass.holder(), seq, page.from(), session.now(), view, page.events()));
                session.announcePresence(link);
            });
        }
    }

    /** From a gateway that lost the session for a moment. Its socket gets each update that it missed, and no welcome. */
    record Resume(Link link, Pass pass, long since) implements Arrival {
        @Override
        public void serve(Desk desk) {
            desk.requireSeat(pass);
            Session session = desk.session();
            Sitting now = desk.sitting();
            session.recall(desk, now.chronicle().missedSince(since), missed -> {
                List<Delivery.Parcel> updates = missed.retold(link, pass, now);
                session.audience().admit(link, pass, now);
                desk.whenWritten(() -> updates.forEach(session::post));
                session.announcePresence(link);
            });
        }
    }

    record Goodbye(Link link, Pass pass) implements SocketRequest {
        @Override
        public void serve(Desk desk) {
            desk.session().audience().dismiss(link);
            desk.session().announcePresence(null);
        }

        @Override
        public void refuse(Desk desk, Refusal refusal) {}
    }

    /** A request with an id, which is always answered. */
    sealed interface Asked extends SocketRequest {
        String id();

        /** The same, to be answered by another link. */
        Asked by(Link other);

        @Override
        default void refuse(Desk desk, Refusal refusal) {
            desk.session().post(Delivery.Parcel.of(link(), Json.write(ServerMessage.Refused.of(id(), refusal))));
        }
    }

    record Submit(Link link, Pass pass, String id, JsonNode command) implements Asked {
        @Override
        public Asked by(Link other) {
            return new Submit(other, pass, id, command);
        }

        @Override
        public void serve(Desk desk) {
            desk.requireSeat(pass);
            Optional<Long> earlier = desk.table().receipts().find(pass.holder(), id);
            if (earlier.isPresent()) {
                desk.send(link, new ServerMessage.Duplicate(id, earlier.get()));
            } else {
                desk.session().throttle(pass.holder());
                desk.session()
                        .submit(
                                desk,
                                Origin.client(pass.holder(), id),
                                desk.sitting().codec().submission(command));
            }
        }
    }

    record Rehearse(Link link, Pass pass, String id, JsonNode command) implements Asked {
        @Override
        public Asked by(Link other) {
            return new Rehearse(other, pass, id, command);
        }

        @Override
        public void serve(Desk desk) {
            desk.admit(pass);
            Rehearsal tried = rehearse(desk);
            Preview preview = tried.preview();
            desk.send(
                    link,
                    new ServerMessage.Previewed(
                            id, tried.refusal(), preview.checklist(), preview.fields(), preview.detail()));
        }

        private Rehearsal rehearse(Desk desk) {
            try {
                return Rehearsal.of(
                        desk.table(), pass.holder(), desk.sitting().codec().submission(command));
            } catch (Refused unreadable) {
                return new Rehearsal(unreadable.refusal(), Preview.NOTHING);
            }
        }
    }

    record Rewatch(Link link, Pass pass, String id, long before) implements Asked {
        @Override
        public Asked by(Link other) {
            return new Rewatch(other, pass, id, before);
        }

        @Override
        public void serve(Desk desk) {
            desk.admit(pass);
            desk.session()
                    .readAside(
                            desk,
                            desk.sitting().chronicle().replay(pass.holder(), before - 1),
                            frames -> desk.send(link, new ServerMessage.Replayed(id, frames)));
        }
    }

    record History(Link link, Pass pass, String id, long before) implements Asked {
        @Override
        public Asked by(Link other) {
            return new History(other, pass, id, before);
        }

        @Override
        public void serve(Desk desk) {
            desk.admit(pass);
            long last = Math.min(before - 1, desk.table().seq());
            long from = Math.max(1, last - PAGE + 1);
            desk.session()
                    .readAside(
                            desk,
                            desk.sitting().chronicle().log(pass.holder(), from, last),
                            page -> desk.send(link, new ServerMessage.History(id, page.from(), page.events())));
        }
    }
}
