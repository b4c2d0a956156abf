package dev.ritualist.rules;

import java.util.Arrays;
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
        return list.isEmpty() ? List.of(item) : joined(list, List.of(item));
    }

    public static <T> List<T> joined(List<T> first, List<T> then) {
        T[] both = Arrays.copyOf(array(first), first.size() + then.size());
        for (int at = 0; at < then.size(); at++) {
            both[first.size() + at] = then.get(at);
        }
        return List.of(both);
    }

    public static <K, V> Map<K, V> without(Map<K, V> map, K key) {
        Map<K, V> copy = new LinkedHashMap<>(map);
        copy.remove(key);
        return Collections.unmodifiableMap(copy);
    }

    public static <T> List<T> without(List<T> list, T item) {
        return list.contains(item) ? where(list, other -> !other.equals(item)) : List.copyOf(list);
    }

    /** A stream's filter, without the cost of setting a stream up, for what runs after every change. */
    public static <T> List<T> where(Collection<T> items, Predicate<T> wanted) {
        if (items.isEmpty()) {
            return List.of();
        }
        T[] all = array(items);
        int kept = 0;
        for (T item : all) {
            if (wanted.test(item)) {
                all[kept++] = item;
            }
        }
        return List.of(kept == all.length ? all : Arrays.copyOf(all, kept));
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
    @SuppressWarnings("unchecked")
    public static <T, R> List<R> each(Collection<T> items, Function<T, R> change) {
        Object[] all = items.toArray();
        for (int at = 0; at < all.length; at++) {
            all[at] = change.apply((T) all[at]);
        }
        return List.of((R[]) all);
    }

    @SuppressWarnings("unchecked")
    private static <T> T[] array(Collection<T> items) {
        return (T[]) items.toArray();
    }
}
