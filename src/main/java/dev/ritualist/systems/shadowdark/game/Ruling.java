package dev.ritualist.systems.shadowdark.game;

import dev.ritualist.rules.Edge;
import dev.ritualist.rules.Outcome;
import org.jspecify.annotations.Nullable;

/** The GM's word on one check: another DC, advantage or disadvantage, or its result with no roll. */
public record Ruling(
        @Nullable Integer dc, @Nullable Edge edge, @Nullable Outcome result) {
    public static final Ruling NONE = new Ruling(null, null, null);
}
