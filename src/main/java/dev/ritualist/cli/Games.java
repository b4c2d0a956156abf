package dev.ritualist.cli;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.GameSystem;
import java.util.List;

/** Every game system in this build. */
public final class Games {
    public static final List<GameSystem<?>> ALL = Copy.each(Catalogue.SYSTEMS.ids(), Catalogue.SYSTEMS::system);

    private Games() {}
}
