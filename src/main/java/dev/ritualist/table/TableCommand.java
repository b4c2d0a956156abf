package dev.ritualist.table;

import dev.ritualist.rules.Action;
import java.util.List;
import java.util.Optional;

/** A command that every game has. It records at least one event, or throws {@link Refused}. */
public interface TableCommand extends Action {
    /** Those that a client may send by name. */
    List<Class<?>> SENT = List.of(
            SetupCommand.class,
            SeatCommand.class,
            CharacterCommand.class,
            TalkCommand.class,
            DiceCommand.class,
            PaceCommand.class,
            ProposalCommand.class,
            HistoryCommand.class);

    void decide(Turn turn);

    /** The earlier change that must be read from the journal before this can be decided. */
    default Optional<Long> recalls(Table table) {
        return Optional.empty();
    }
}
