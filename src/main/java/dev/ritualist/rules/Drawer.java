package dev.ritualist.rules;

import java.util.List;
import java.util.function.Supplier;

/** Some of the GM's tools, and all that their offers go by. While that source stays equal, they are not listed again. */
public record Drawer<S>(Object source, Supplier<List<Command<S>>> tools) {}
