package dev.ritualist.systems.secondedition.spell;

import dev.ritualist.rules.OrEmpty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Another way to cast a spell, such as with more actions. Each entry that it has replaces the spell's own. */
public record Variant(
        String name,
        @Nullable Integer actions,
        @Nullable String range,
        @Nullable String area,
        @Nullable Targets targets,
        @OrEmpty List<Damage> damage,
        @OrEmpty List<Heightened> heightening) {}
