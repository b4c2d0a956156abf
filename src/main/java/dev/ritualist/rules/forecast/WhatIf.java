package dev.ritualist.rules.forecast;

import dev.ritualist.rules.Command;
import org.jspecify.annotations.Nullable;

/** The game as it would be after one change, and what would then begin the ritual, if it is not under way. */
public record WhatIf<S>(
        Kind kind, String text, S game, @Nullable Command<S> begin) {
    public enum Kind {
        LEARN,
        PRACTICE,
        LEADER,
        ASSISTANT
    }
}
