package dev.ritualist.rules;

import java.util.List;

/**
 * The types that a system sends and stores. A sealed interface among the commands or events stands for all of its
 * records.
 */
public record Vocabulary(Class<?> game, Class<?> sheet, List<Class<?>> commands, List<Class<?>> events) {}
