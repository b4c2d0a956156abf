package dev.ritualist.bench;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Only chats, so that all six get the same short update. */
final class TalkingTable extends Seated {
    private static final List<Move> LINES = IntStream.range(1, SEATS)
            .mapToObj(seat ->
                    new Move(seat, "{\"action\":\"say\",\"text\":\"I light the candles, and we wait for midnight.\"}"))
            .toList();

    TalkingTable(Load load, Venue venue) {
        super(load, venue, Map.of("system", "sf1e"));
    }

    @Override
    void read(int seat, String message) {}

    @Override
    List<Move> moves() {
        return LINES;
    }
}
