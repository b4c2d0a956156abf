package dev.ritualist.table;

/** The first change after a session has come from a file. Its people have no seat links yet, so nothing runs. */
public record RestoreSession() implements TableCommand {
    @Override
    public void decide(Turn turn) {
        turn.seal(true);
        turn.happen(new PaceEvent.Halted(Pace.Halt.RESTORED));
    }
}
