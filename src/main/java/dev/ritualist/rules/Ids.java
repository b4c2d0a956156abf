package dev.ritualist.rules;

import java.util.Collection;
import java.util.function.ToIntFunction;

/** Numbers for things that come and go in play, such as effects. */
public final class Ids {
    private Ids() {}

    /** One that none of these has. */
    public static <T> int next(Collection<T> others, ToIntFunction<T> id) {
        return others.stream().mapToInt(id).max().orElse(0) + 1;
    }
}
