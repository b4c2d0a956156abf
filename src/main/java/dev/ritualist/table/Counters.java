package dev.ritualist.table;

/**
 * What the table counts.
 *
 * @param rolls how many changes have had server rolls
 * @param lastMove the last change to the game that has not been undone
 * @param movedAt when the game last changed
 * @param automatic how many changes in a row no client has sent
 */
public record Counters(long seq, long window, long rolls, long lastMove, long movedAt, int automatic) {
    static final Counters ZERO = new Counters(0, 0, 0, 0, 0, 0);

    Counters after(Change change) {
        boolean moved = change.movesGame();
        return new Counters(
                change.seq(),
                change.window(),
                change.rolls(),
                moved ? change.seq() : lastMove,
                moved ? change.at() : movedAt,
                change.by().via() == null ? 0 : automatic + 1);
    }

    Counters nextWindow() {
        return new Counters(seq, window + 1, rolls, lastMove, movedAt, automatic);
    }

    Counters nextRoll() {
        return new Counters(seq, window, rolls + 1, lastMove, movedAt, automatic);
    }

    Counters withLastMove(long lastMove) {
        return new Counters(seq, window, rolls, lastMove, movedAt, automatic);
    }
}
