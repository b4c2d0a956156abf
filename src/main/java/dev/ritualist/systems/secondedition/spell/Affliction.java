package dev.ritualist.systems.secondedition.spell;

import dev.ritualist.systems.secondedition.check.Condition;
import org.jspecify.annotations.Nullable;

/** A condition that a spell gives: for so long, or else for as long as the spell lasts or the condition would. */
public record Affliction(
        Condition name, @Nullable Integer value, @Nullable Long seconds) {}
