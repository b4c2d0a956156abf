package dev.ritualist.dice;

/**
 * A whole roll that the rules need.
 *
 * @param actor the character who rolls
 * @param purpose what it is for, such as "Mysticism" or "damage"; everyone may read it
 */
public record RollRequest(String actor, Dice dice, String purpose) {}
