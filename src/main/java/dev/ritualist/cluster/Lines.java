package dev.ritualist.cluster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** This node's line to each node, itself included. The bus may lose letters, and a line notices when it has. */
final class Lines {
    private static final long SILENCE_MILLIS = 3000;
    private static final long LOST = -1;

    interface Listener {
        void hear(String node, Letter letter);

        /** Letters from that node were lost, or it has fallen silent. */
        void cut(String node);
    }

    private static final class Line {
        final List<Letter> unsent = new ArrayList<>();
        long sent;
        long received;
        long heardAt;
        boolean heard;
        boolean mutual;
        boolean ready;
    }

    private final Map<String, Line> lines = new HashMap<>();
    private final String self;
    private final BiConsumer<String, Frame> bus;
    private final Consumer<Runnable> later;
    private final LongSupplier clock;
    private final Listener listener;
    private boolean ready;

    Lines(String self, BiConsumer<String, Frame> bus, Consumer<Runnable> later, LongSupplier clock, Listener listener) {
        this.self = self;
        this.bus = bus;
        this.later = later;
        this.clock = clock;
        this.listener = listener;
    }

    /** Whether letters are getting through both ways. */
    boolean reaches(String node) {
        Line line = lines.get(node);
        return node.equals(self) || (line != null && line.mutual);
    }

    /** Whether that node can be given shards that every other could then reach. */
    boolean isReady(String node) {
        return !node.equals(self) && reaches(node) && line(node).ready;
    }

    /** All that is sent to a node in one turn of the event loop goes in one frame. */
    void send(String node, Letter letter) {
        Line line = line(node);
        if (line.unsent.isEmpty()) {
            later.accept(() -> flush(node, line));
        }
        line.unsent.add(letter);
    }

    void tellOthers(Letter letter) {
        lines.keySet().stream()
                .filter(node -> !node.equals(self) && reaches(node))
                .forEach(node -> send(node, letter));
    }

    void receive(Frame frame) {
        Line line = line(frame.from());
        boolean whole = frame.before() == line.received;
        line.received = frame.before() + frame.letters().size();
        line.heardAt = clock.getAsLong();
        line.heard = true;
        boolean dropped = line.mutual && !frame.hearsYou();
        line.mutual = frame.hearsYou();
        line.ready = frame.ready();
        if (!whole || dropped) {
            listener.cut(frame.from());
            send(frame.from(), new Letter.Forgotten());
        }
        frame.letters().forEach(letter -> listener.hear(frame.from(), letter));
    }

    /**
     * Shows these nodes that this one is there, and gives up on any that has fallen silent. A node that is not
     * {@code registered} must be in touch with all the others again before it is ready.
     */
    void beat(Set<String> nodes, boolean registered) {
        Map.copyOf(lines).forEach((node, line) -> {
            if (line.heard && clock.getAsLong() - line.heardAt > SILENCE_MILLIS) {
                line.heard = false;
                line.mutual = false;
                // If it is heard again, it must be told that it was forgotten.
                line.received = LOST;
                listener.cut(node);
            }
        });
        lines.entrySet().removeIf(line -> !line.getValue().heard && !nodes.contains(line.getKey()));
        ready = registered && (ready || nodes.stream().allMatch(this::reaches));
        // One that was struck off but is still heard is answered, so that it can tell that the others are well.
        Stream.concat(nodes.stream(), Set.copyOf(lines.keySet()).stream())
                .distinct()
                .filter(node -> !node.equals(self))
                .forEach(node -> flush(node, line(node)));
    }

    private Line line(String node) {
        return lines.computeIfAbsent(node, unused -> new Line());
    }

    private void flush(String node, Line line) {
        Frame frame = new Frame(self, line.sent, line.heard, ready, List.copyOf(line.unsent));
        line.sent += line.unsent.size();
        line.unsent.clear();
        if (node.equals(self)) {
            frame.letters().forEach(letter -> listener.hear(self, letter));
        } else {
            bus.accept(node, frame);
        }
    }
}
