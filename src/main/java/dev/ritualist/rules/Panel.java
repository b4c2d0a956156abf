package dev.ritualist.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Parts of the view that change together. */
public sealed interface Panel {
    /** Holds the place of a group that has nothing to show just now. It is by sight, since that group may be. */
    Panel NONE = bySight("", (none, sight) -> Map.of());

    Map<String, Object> parts(Sight sight);

    /** One part that holds no secret. It is left out while it is null. */
    record Part(String name, @Nullable Object value) implements Panel {
        @Override
        public Map<String, Object> parts(Sight sight) {
            return value == null ? Map.of() : Map.of(name, value);
        }
    }

    /**
     * Parts with all that they are made from. While that source stays equal, they are not made again.
     *
     * @param bySight whether the GM and the players may see them differently
     */
    record Group<T>(T source, boolean bySight, BiFunction<T, Sight, Map<String, Object>> make) implements Panel {
        @Override
        public Map<String, Object> parts(Sight sight) {
            return make.apply(source, sight);
        }
    }

    static Panel part(String name, @Nullable Object value) {
        return new Part(name, value);
    }

    /** Parts that hold no secret. */
    static <T> Panel open(T source, Function<T, Map<String, Object>> parts) {
        return new Group<>(source, false, (same, sight) -> parts.apply(same));
    }

    static <T> Panel bySight(T source, BiFunction<T, Sight, Map<String, Object>> parts) {
        return new Group<>(source, true, parts);
    }

    /** All their parts, in a map of the caller's own. */
    static Map<String, Object> parts(List<Panel> panels, Sight sight) {
        Map<String, Object> parts = new LinkedHashMap<>();
        panels.forEach(panel -> parts.putAll(panel.parts(sight)));
        return parts;
    }
}
