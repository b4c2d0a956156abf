package dev.ritualist.table;

import dev.ritualist.rules.Happening;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import java.util.List;
import java.util.stream.Collectors;

/** History is never rewritten: each of these is one more line of it. */
public sealed interface HistoryEvent extends TableEvent {
    /** Always first in its change. The game that it restores is not stored, since replaying finds it. */
    record Rewound(long toSeq, boolean undo) implements HistoryEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(Pending.NOTHING).with(table.pace().withHalt(Pace.Halt.REWOUND));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(undo ? "The GM undoes the last move." : "The GM rewinds the game to an earlier line.")
                    .with("toSeq", toSeq);
        }
    }

    record Revealed(long seq, List<Happening> events) implements HistoryEvent {
        @Override
        public Table evolve(Table table) {
            return table;
        }

        @Override
        public Line tell(Reader reader) {
            List<Log.Entry> lines = Log.entries(events, reader, List.of());
            String rolls = lines.stream()
                    .filter(line -> line.get("roll") != null)
                    .map(line -> " " + line.text())
                    .collect(Collectors.joining());
            return Line.of("A secret roll is revealed." + rolls)
                    .with("reveals", seq)
                    .with("events", lines);
        }
    }
}
