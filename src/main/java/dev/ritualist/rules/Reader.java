package dev.ritualist.rules;

import dev.ritualist.dice.Roll;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Someone reading the log. Every roll is worded here, so that hidden DCs and secret rolls are kept in one place. It
 * notes whether an event asks who is reading, since lines that never did will do for others too.
 */
public final class Reader {
    /** A roll as the protocol shows it. */
    public record ShownRoll(
            String dice,
            List<Integer> faces,
            @Terse boolean entered,
            List<Modifier> modifiers,
            int total,
            @Nullable Integer dc,
            @Nullable Outcome outcome) {}

    private final String seat;
    private final Sight sight;
    private final boolean seesRolls;
    private final Map<String, String> names;
    private final Map<String, String> seatNames;
    private boolean askedSeat;
    private boolean askedSight;

    /**
     * @param seesRolls false for a change whose rolls are secret from this seat
     * @param names the name of every character that the table has had, by id
     * @param seatNames the same for seats
     */
    public Reader(
            String seat, Sight sight, boolean seesRolls, Map<String, String> names, Map<String, String> seatNames) {
        this.seat = seat;
        this.sight = sight;
        this.seesRolls = seesRolls;
        this.names = names;
        this.seatNames = seatNames;
    }

    public String seat() {
        askedSeat = true;
        return seat;
    }

    public Sight sight() {
        askedSight = true;
        return sight;
    }

    public boolean seesRolls() {
        return seesRolls;
    }

    /** Whether all that was told to this reader so far would be told to another in the same words. */
    public boolean readsAs(String otherSeat, Sight otherSight, boolean otherSeesRolls) {
        return seesRolls == otherSeesRolls
                && sight.seesDcs() == otherSight.seesDcs()
                && (!askedSight || sight.equals(otherSight))
                && (!askedSeat || seat.equals(otherSeat));
    }

    public String name(String character) {
        return names.getOrDefault(character, character);
    }

    public String names(Collection<String> characters) {
        return Words.list(characters.stream().map(this::name).toList());
    }

    public String seatName(String id) {
        return seatNames.getOrDefault(id, id);
    }

    /** A line for a check. The headline, such as "Ari harmonizes", has no full stop and no word of the result. */
    public Line check(String actor, String headline, Check check) {
        Roll roll = check.shown();
        String against = sight.seesDcs() ? " vs DC " + check.dc() : "";
        String kept = check.second() == null ? "" : " keeping " + check.face();
        String sum = roll + kept + Modifier.sum(check.modifiers()) + " = " + check.total() + against;
        return line(
                        headline,
                        sum + ", " + check.outcome().words(),
                        new ShownRoll(
                                roll.dice().toString(),
                                roll.faces(),
                                roll.entered(),
                                check.modifiers(),
                                check.total(),
                                sight.dc(check.dc()),
                                check.outcome()))
                .with("actor", actor);
    }

    /** A line for a roll against no DC, such as damage. */
    public Line roll(String headline, Roll roll, List<Modifier> modifiers) {
        int total = roll.total() + Modifier.total(modifiers);
        return line(
                headline,
                roll + Modifier.sum(modifiers) + " = " + total,
                new ShownRoll(roll.dice().toString(), roll.faces(), roll.entered(), modifiers, total, null, null));
    }

    private Line line(String headline, String arithmetic, ShownRoll roll) {
        return seesRolls
                ? Line.of(headline + ": " + arithmetic + ".").with("roll", roll)
                : Line.of(headline + ", rolled in secret.");
    }
}
