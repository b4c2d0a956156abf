package dev.ritualist.table;

import dev.ritualist.dice.Dice;
import java.util.List;

/** The server's rolls in one change, with the secret that they came from. */
public record Thrown(String secret, List<Fall> rolls) {
    /** One roll, and the seat whose luck it was. */
    public record Fall(String seat, Dice dice, List<Integer> faces) {}
}
