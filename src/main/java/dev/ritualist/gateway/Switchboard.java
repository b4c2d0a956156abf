package dev.ritualist.gateway;

import dev.ritualist.protocol.Heap;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * All of a server's connections. When they are too many, or hold too much memory between them, it cuts those that can
 * best be spared, so that whoever comes next is still served.
 */
final class Switchboard {
    /** Room for pages and requests beside the sockets. */
    private static final int SPARE = 2000;

    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(60);

    private record Load(long bytes, long since) {}

    private final long mostWires;
    private final long mostHeld = Heap.share(8);
    private final Set<Wire> wires = new HashSet<>();

    /** When each that has no seat last got anywhere, earliest first. */
    private final Map<Wire, Long> unseated = new LinkedHashMap<>();

    /** What each held when it was last weighed, and the sum of that. */
    private final Map<Wire, Load> loads = new HashMap<>();

    private long held;

    Switchboard(int sockets) {
        mostWires = (long) sockets + SPARE;
    }

    synchronized void add(Wire wire) {
        wires.add(wire);
        stir(wire);
        if (wires.size() > mostWires) {
            cut(unseated.keySet().iterator().next());
        }
    }

    synchronized void remove(Wire wire) {
        wires.remove(wire);
        unseated.remove(wire);
        unload(wire);
    }

    synchronized void stir(Wire wire) {
        unseated.remove(wire);
        if (wires.contains(wire)) {
            unseated.put(wire, System.nanoTime());
        }
    }

    synchronized void seat(Wire wire) {
        unseated.remove(wire);
    }

    /** A byte now and then keeps a connection from being idle, but it must get somewhere too. */
    synchronized void cutDawdlers() {
        long now = System.nanoTime();
        unseated.entrySet().stream()
                .takeWhile(wire -> now - wire.getValue() > PATIENCE_NANOS)
                .map(Map.Entry::getKey)
                .toList()
                .forEach(this::cut);
    }

    synchronized void weigh(Wire wire) {
        if (wires.contains(wire)) {
            reweigh(wire);
        }
        if (held > mostHeld) {
            cutWorst();
        }
    }

    private void reweigh(Wire wire) {
        Load old = unload(wire);
        long bytes = wire.held();
        if (bytes > 0) {
            loads.put(wire, new Load(bytes, old == null ? System.nanoTime() : old.since));
            held += bytes;
        }
    }

    private @Nullable Load unload(Wire wire) {
        Load load = loads.remove(wire);
        held -= load == null ? 0 : load.bytes;
        return load;
    }

    /**
     * By how much each holds and for how long, so that one who has just been sent a long welcome outlasts those who have
     * stopped reading. It goes well below the limit, so that weighing them all again is rare.
     */
    private void cutWorst() {
        List.copyOf(loads.keySet()).forEach(this::reweigh);
        long now = System.nanoTime();
        List<Wire> worstFirst = loads.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(
                        Comparator.comparingDouble(load -> (double) load.bytes * (load.since - now))))
                .map(Map.Entry::getKey)
                .toList();
        worstFirst.stream().takeWhile(wire -> held > mostHeld * 3 / 4).forEach(this::cut);
    }

    private void cut(Wire wire) {
        remove(wire);
        wire.cut();
    }
}
