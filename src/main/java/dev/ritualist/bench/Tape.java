package dev.ritualist.bench;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What one table of ours sent and heard, for a peer to send the same. */
public final class Tape {
    private final List<List<Circle.Move>> bursts = new ArrayList<>();
    private final List<List<String>> updates =
            Stream.<List<String>>generate(ArrayList::new).limit(Circle.SEATS).toList();

    /** Where a table is on the tape, which it plays round and round. */
    final class Head {
        private final Deque<Circle.Move> burst = new ArrayDeque<>();
        private int played;

        List<Circle.Move> next(boolean together) {
            if (burst.isEmpty()) {
                burst.addAll(bursts.get(played++ % bursts.size()));
            }
            List<Circle.Move> moves = new ArrayList<>();
            do {
                moves.add(burst.remove());
            } while (together && !burst.isEmpty());
            return moves;
        }
    }

    void sent(List<Circle.Move> moves) {
        bursts.add(moves);
    }

    void heard(int seat, String update) {
        updates.get(seat).add(update);
    }

    /** For each action, the six seats' updates. */
    public String json() {
        return IntStream.range(0, updates.get(0).size())
                .mapToObj(action ->
                        updates.stream().map(seat -> seat.get(action)).collect(Collectors.joining(",", "[", "]")))
                .collect(Collectors.joining(",\n", "[", "]"));
    }
}
