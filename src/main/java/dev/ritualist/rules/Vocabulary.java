package dev.ritualist.rules;

import java.util.List;
import java.util.stream.Stream;

/**
 * The types that a system sends and stores. A sealed interface among the commands or events stands for all of its
 * records.
 */
public record Vocabulary(Class<?> game, Class<?> sheet, List<Class<?>> commands, List<Class<?>> events) {
    private static final ClassValue<String> NAMES = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
            String name = type.getSimpleName();
            return Character.toLowerCase(name.charAt(0)) + name.substring(1);
        }
    };

    private static final ClassValue<String> TITLES = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
            return Words.title(type.getSimpleName());
        }
    };

    static String titleOf(Class<?> type) {
        return TITLES.get(type);
    }

    /** A command's action, or an event's type. */
    public static String nameOf(Class<?> type) {
        return NAMES.get(type);
    }

    public static List<Class<?>> records(List<Class<?>> families) {
        return families.stream()
                .flatMap(type ->
                        type.isSealed() ? records(List.of(type.getPermittedSubclasses())).stream() : Stream.of(type))
                .toList();
    }
}
