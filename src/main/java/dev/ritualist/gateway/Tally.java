package dev.ritualist.gateway;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** How many there are just now of each of some things. */
final class Tally<K> {
    private final Map<K, Integer> counts = new ConcurrentHashMap<>();

    /** Gives the count with this one. */
    int add(K key) {
        return counts.merge(key, 1, Integer::sum);
    }

    Set<K> things() {
        return counts.keySet();
    }

    void remove(K key) {
        counts.computeIfPresent(key, (same, count) -> count == 1 ? null : count - 1);
    }
}
