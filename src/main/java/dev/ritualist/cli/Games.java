package dev.ritualist.cli;

import dev.ritualist.rules.GameSystem;
import java.util.List;

/** Every game system in this build. */
public final class Games {
    public static final List<GameSystem<?>> ALL = List.of();

    private Games() {}
}
