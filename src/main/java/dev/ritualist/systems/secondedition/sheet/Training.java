package dev.ritualist.systems.secondedition.sheet;

import dev.ritualist.systems.secondedition.check.Proficiency;
import org.jspecify.annotations.Nullable;

/** A skill, a save or Perception. A {@code bonus} is the whole total, and wins over the one worked out. */
public record Training(
        @Nullable Proficiency proficiency, @Nullable Integer bonus) {}
