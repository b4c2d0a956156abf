package dev.ritualist.session;

import dev.ritualist.rules.Refusal;
import dev.ritualist.table.Autopilot;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A session's alarm: something automatic may be due. */
record Wake(String session) implements Request {
    private static final Logger LOG = LoggerFactory.getLogger(Wake.class);

    @Override
    public void serve(Desk desk) {
        Session awake = desk.session();
        Optional<Autopilot.Move> due = awake.nextMove().filter(move -> move.due() <= awake.now());
        if (due.isPresent()) {
            awake.automate(desk, due.get());
        } else {
            awake.resetAlarm();
        }
    }

    @Override
    public void refuse(Desk desk, Refusal refusal) {
        LOG.warn("An automatic move in session {} was refused as {}", session, refusal.code());
    }
}
