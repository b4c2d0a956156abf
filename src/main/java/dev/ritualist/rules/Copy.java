package dev.ritualist.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Changed copies of immutable collections, which keep their order. */
public final class Copy {
    private Copy() {}

    public static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
        Map<K, V> copy = new LinkedHashMap<>(map);
        copy.put(key, value);
        return Collections.unmodifiableMap(copy);
    }

    public static <T> List<T> with(List<T> list, T item) {
        if (list.size() < 2) {
            return list.isEmpty() ? List.of(item) : List.of(list.get(0), item);
        }
        List<T> copy = new ArrayList<>(list.size() + 1);
        copy.addAll(list);
        copy.add(item);
        return List.copyOf(copy);
    }

    public static <K, V> Map<K, V> without(Map<K, V> map, K key) {
        Map<K, V> copy = new LinkedHashMap<>(map);
        copy.remove(key);
        return Collections.unmodifiableMap(copy);
    }

    public static <T> List<T> without(List<T> list, T item) {
        return list.contains(item) ? where(list, other -> !other.equals(item)) : List.copyOf(list);
    }

    /** A stream's filter, for what runs after every change: on a handful of items a stream costs ten times as much. */
    public static <T> List<T> where(Collection<T> items, Predicate<T> kept) {
        if (items.isEmpty()) {
            return List.of();
        }
        List<T> copy = new ArrayList<>(items.size());
        for (T item : items) {
            if (kept.test(item)) {
                copy.add(item);
            }
        }
        return List.copyOf(copy);
    }

    public static <T> Optional<T> first(List<T> items, Predicate<T> wanted) {
        for (int at = 0; at < items.size(); at++) {
            if (wanted.test(items.get(at))) {
                return Optional.of(items.get(at));
            }
        }
        return Optional.empty();
    }

    /** A stream's map, likewise. */
    public static <T, R> List<R> each(Collection<T> items, Function<T, R> change) {
        List<R> copy = new ArrayList<>(items.size());
        for (T item : items) {
            copy.add(change.apply(item));
        }
        return List.copyOf(copy);
    }
}
