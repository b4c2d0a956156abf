package dev.ritualist.session;

import dev.ritualist.rules.Refused;
import dev.ritualist.table.Autopilot;
import dev.ritualist.table.Table;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a session's hosted bots have decided, away from the event loop, about the table as it stands. */
final class Musing {
    private static final Logger LOG = LoggerFactory.getLogger(Musing.class);

    private @Nullable Table about;
    private Optional<Autopilot.Move> move = Optional.empty();
    private boolean thinking;

    /** An autopilot whose bots make the move that they have decided on, or until then the one that comes first. */
    Autopilot guide(Autopilot autopilot, Table table) {
        return hasDecided(table) ? autopilot.withBotMove(move) : autopilot;
    }

    @SuppressWarnings("ReferenceEquality") // Every change makes a new table.
    boolean hasDecided(Table table) {
        return about == table;
    }

    /** If the server is too busy to think, the bots go with their first thought. */
    void think(Owner owner, String session, Table table, Autopilot.Move firstThought) {
        if (thinking) {
            return;
        }
        thinking = true;
        owner.think(session, () -> Autopilot.ponder(table)).onComplete((thought, failure) -> {
            if (failure != null && !(failure instanceof Refused)) {
                LOG.error("A fault in a bot of session {}", session, failure);
            }
            thinking = false;
            about = table;
            move = failure == null ? thought : Optional.of(firstThought);
            owner.wake(session);
        });
    }
}
