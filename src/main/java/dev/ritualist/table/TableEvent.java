package dev.ritualist.table;

import dev.ritualist.rules.Happening;
import java.util.List;

/** A happening in the table's own state. */
public interface TableEvent extends Happening {
    List<Class<?>> STORED = List.of(
            SetupEvent.class,
            SeatEvent.class,
            TalkEvent.class,
            DiceEvent.class,
            PaceEvent.class,
            ProposalEvent.class,
            HistoryEvent.class);

    Table evolve(Table table);
}
