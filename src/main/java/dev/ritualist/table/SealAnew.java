package dev.ritualist.table;

/** The first change after a session has come from a backup, and been given new dice. */
public record SealAnew() implements TableCommand {
    @Override
    public void decide(Turn turn) {
        turn.seal(true);
    }
}
