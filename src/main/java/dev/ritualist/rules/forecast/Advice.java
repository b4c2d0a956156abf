package dev.ritualist.rules.forecast;

import dev.ritualist.rules.Choice;
import org.jspecify.annotations.Nullable;

/** The best of a character's choices, or none if they had best wait, and why in a line. */
public record Advice(@Nullable Choice choice, String why) {
    public static final Advice NOTHING_TO_DO = new Advice(null, "There is nothing for you to decide just now.");
}
