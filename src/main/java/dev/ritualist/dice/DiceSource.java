package dev.ritualist.dice;

import java.util.List;

/** A session's dice. All the rolls of one change are a throw, which has its own number and secret. */
@FunctionalInterface
public interface DiceSource {
    /**
     * One roll's place.
     *
     * @param number its throw's, which is never used again
     * @param index counts the rolls in that throw, from 0
     * @param seed what the roller's client supplied
     */
    record Draw(long number, int index, String seed) {}

    List<Integer> faces(Draw draw, Dice dice);

    /** What a throw's faces come from. Dice that only stand in for a session's have nothing to prove. */
    default String secret(long number) {
        return "";
    }
}
