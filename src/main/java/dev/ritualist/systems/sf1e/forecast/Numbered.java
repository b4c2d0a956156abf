package dev.ritualist.systems.sf1e.forecast;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A map from small numbers, for look-ups that are made millions of times. */
final class Numbered<T> {
    private static final Object[] NONE = {};

    private Object[] items = NONE;

    @SuppressWarnings("unchecked")
    @Nullable
    T get(int number) {
        return number < items.length ? (T) items[number] : null;
    }

    T put(int number, T item) {
        if (number >= items.length) {
            items = Arrays.copyOf(items, number + 4);
        }
        items[number] = item;
        return item;
    }
}
