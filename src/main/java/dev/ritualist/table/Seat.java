package dev.ritualist.table;

import dev.ritualist.rules.forecast.Temperament;
import org.jspecify.annotations.Nullable;

/**
 * A place at the table.
 *
 * @param dice its own way of rolling, if it differs from the session's
 * @param edition counts its seat links; only tokens of the newest open it
 * @param temperament a hosted bot's, if the GM chose one
 */
public record Seat(
        String id,
        String name,
        Kind kind,
        @Nullable Dice dice,
        int edition,
        @Nullable Temperament temperament) {
    public static final String GM = "s1";

    /** What all spectators share. It has no place in the seating, so watching changes nothing. */
    public static final String SPECTATOR = "spectator";

    public enum Kind {
        PERSON,
        /** A bot with a socket of its own. */
        BOT,
        /** A bot that the server runs. */
        HOSTED_BOT
    }

    public enum Dice {
        SERVER,
        PHYSICAL
    }

    boolean isGm() {
        return id.equals(GM);
    }

    boolean isPerson() {
        return kind == Kind.PERSON;
    }

    Seat withDice(@Nullable Dice dice) {
        return new Seat(id, name, kind, dice, edition, temperament);
    }

    Seat withEdition(int edition) {
        return new Seat(id, name, kind, dice, edition, temperament);
    }
}
