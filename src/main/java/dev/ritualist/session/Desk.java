package dev.ritualist.session;

import dev.ritualist.journal.Pass;
import dev.ritualist.protocol.Closing;
import dev.ritualist.protocol.ServerMessage;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.table.Table;
import java.util.function.Consumer;

/** A request's hold on its session, while it is the one being served. */
public final class Desk {
    private final Session session;
    private final Request request;
    private final Consumer<Object> reply;
    private boolean refused;

    Desk(Session session, Request request, Consumer<Object> reply) {
        this.session = session;
        this.request = request;
        this.reply = reply;
    }

    Session session() {
        return session;
    }

    Request request() {
        return request;
    }

    Sitting sitting() {
        return session.sitting();
    }

    Table table() {
        return sitting().table();
    }

    void requireSeat(Pass pass) {
        if (!sitting().admits(pass)) {
            throw new Refused("unauthorized", Closing.NO_SEAT.reason());
        }
    }

    /** The same, for a request that counts against the seat's rate. */
    void admit(Pass pass) {
        requireSeat(pass);
        session.throttle(pass.holder());
    }

    /** Runs once all that has been decided so far is on disk. */
    void whenWritten(Runnable send) {
        session.outbox().add(send, this::refuseNow);
    }

    void reply(Object answer) {
        whenWritten(() -> reply.accept(answer));
    }

    void send(Link link, ServerMessage message) {
        String text = sitting().codec().write(message);
        whenWritten(() -> session.post(Delivery.Parcel.of(link, text)));
    }

    void replyNow(Object answer) {
        reply.accept(answer);
    }

    void refuseNow(Refusal refusal) {
        if (!refused) {
            refused = true;
            request.refuse(this, refusal);
        }
    }
}
