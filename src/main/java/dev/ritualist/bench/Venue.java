package dev.ritualist.bench;

import dev.ritualist.bots.Remote;
import java.util.List;

/**
 * Where tables are seated.
 *
 * @param ports one for each of Ritualist's nodes
 * @param spectators how many watch each table
 */
public record Venue(List<Integer> ports, Remote remote, String hostKey, int spectators) {
    public Venue(List<Integer> ports, String hostKey, int spectators) {
        this(ports, new Remote(Load.HOST + ":" + ports.get(0)), hostKey, spectators);
    }

    int port(int socket) {
        return ports.get(socket % ports.size());
    }

    /** {@code play} is "ritual", "talk" or a game system. */
    Seated table(Load load, String play, int number) {
        return switch (play) {
            case "ritual" -> new GateTable(load, this, number);
            case "talk" -> new TalkingTable(load, this);
            default -> new SampleTable(load, this, play, number);
        };
    }
}
