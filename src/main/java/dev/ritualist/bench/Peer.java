package dev.ritualist.bench;

/** The servers that ours is compared with. Each is a script for Node that plays a {@link Tape} back. */
public enum Peer {
    COLYSEUS("Colyseus", "colyseus.js"),
    BOARDGAME_IO("boardgame.io", "boardgame.js");

    private final String title;
    private final String script;

    Peer(String title, String script) {
        this.title = title;
        this.script = script;
    }

    public String title() {
        return title;
    }

    public String script() {
        return script;
    }

    Circle table(Load load, Venue venue, Tape tape, int number) {
        return this == COLYSEUS ? new ColyseusRoom(load, venue, tape) : new BoardgameMatch(load, venue, tape, number);
    }
}
