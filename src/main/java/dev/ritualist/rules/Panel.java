package dev.ritualist.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Parts of the view that change together, and all that they are made from. While that source stays equal, they are not
 * made again.
 *
 * @param bySight whether the GM and the players may see them differently
 */
public record Panel(Object source, boolean bySight, Function<Sight, Map<String, Object>> parts) {
    /** Holds the place of one that has nothing to show just now. It is by sight, since the one that it follows may be. */
    public static final Panel NONE = bySight("", (none, sight) -> Map.of());

    /** Parts that hold no secret. */
    public static <T> Panel open(T source, Function<T, Map<String, Object>> parts) {
        return new Panel(source, false, sight -> parts.apply(source));
    }

    public static <T> Panel bySight(T source, BiFunction<T, Sight, Map<String, Object>> parts) {
        return new Panel(source, true, sight -> parts.apply(source, sight));
    }

    /** All their parts, in a map of the caller's own. */
    public static Map<String, Object> parts(List<Panel> panels, Sight sight) {
        Map<String, Object> parts = new LinkedHashMap<>();
        panels.forEach(panel -> parts.putAll(panel.parts.apply(sight)));
        return parts;
    }
}
