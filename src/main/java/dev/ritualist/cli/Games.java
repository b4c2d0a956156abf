package dev.ritualist.cli;

import dev.ritualist.rules.GameSystem;
import dev.ritualist.systems.sf1e.Sf1e;
import dev.ritualist.systems.shadowdark.Shadowdark;
import dev.ritualist.systems.starwords.StarWords;
import java.util.List;

/** Every game system in this build. */
public final class Games {
    public static final List<GameSystem<?>> ALL = List.of(new Sf1e(), new Shadowdark(), new StarWords());

    private Games() {}
}
