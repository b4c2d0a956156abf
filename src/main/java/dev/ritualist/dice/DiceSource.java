package dev.ritualist.dice;

import java.util.List;

/** A session's dice. Its rolls are numbered, and no number is used twice. */
@FunctionalInterface
public interface DiceSource {
    List<Integer> faces(long rollNumber, Dice dice);
}
