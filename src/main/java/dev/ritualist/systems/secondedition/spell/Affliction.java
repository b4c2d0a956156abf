package dev.ritualist.systems.secondedition.spell;

import org.jspecify.annotations.Nullable;

/**
 * A condition that a spell gives, such as "frightened 2": for so long, or else for as long as the spell lasts or the
 * condition would.
 */
public record Affliction(String name, @Nullable Long seconds) {}
