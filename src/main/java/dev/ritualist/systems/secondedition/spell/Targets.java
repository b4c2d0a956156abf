package dev.ritualist.systems.secondedition.spell;

import org.jspecify.annotations.Nullable;

/**
 * Whom a spell is aimed at.
 *
 * @param most how many, if there is a limit
 * @param only a trait that each must have, or "living"
 */
public record Targets(
        @Nullable String text,
        @Nullable Integer most,
        boolean willing,
        @Nullable String only) {}
