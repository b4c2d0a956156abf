package dev.ritualist.dice;

/** Where the rules get their rolls. */
@FunctionalInterface
public interface Roller {
    Roll roll(RollRequest request);
}
