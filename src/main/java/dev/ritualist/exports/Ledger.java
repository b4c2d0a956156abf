package dev.ritualist.exports;

import dev.ritualist.dice.Seal;
import dev.ritualist.rules.Happening;
import dev.ritualist.table.Change;
import dev.ritualist.table.DiceEvent;
import dev.ritualist.table.HistoryEvent;
import dev.ritualist.table.Thrown;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A session's seals and throws as one seat may see them, which is all that it takes to check the dice. */
public record Ledger(String format, int version, List<Sealed> seals, List<Throw> made) {
    static final String FORMAT = "ritualist-rolls";

    /** {@code anew} marks the first seal under a new key, which voids the last key's unused commitments. */
    public record Sealed(long seq, boolean anew, Seal seal) {}

    /** A secret roll that has not been revealed has only its {@code seq} and its number. */
    public record Throw(
            long seq,
            long number,
            @Nullable String seed,
            @Nullable Thrown thrown) {}

    public static Ledger of(List<Change> changes, String seat) {
        Set<Long> revealed = changes.stream()
                .flatMap(change -> change.events().stream())
                .flatMap(event ->
                        event instanceof HistoryEvent.Revealed reveal ? Stream.of(reveal.seq()) : Stream.empty())
                .collect(Collectors.toSet());
        List<Sealed> seals = new ArrayList<>();
        List<Throw> made = new ArrayList<>();
        for (Change change : changes) {
            for (Happening event : change.events()) {
                if (event instanceof DiceEvent.DiceSealed sealed) {
                    seals.add(new Sealed(change.seq(), sealed.anew(), sealed.seal()));
                }
            }
            if (change.thrown() != null) {
                made.add(
                        change.showsRollsTo(seat) || revealed.contains(change.seq())
                                ? new Throw(
                                        change.seq(),
                                        change.rolls(),
                                        change.by().seed(),
                                        change.thrown())
                                : new Throw(change.seq(), change.rolls(), null, null));
            }
        }
        return new Ledger(FORMAT, 1, seals, made);
    }
}
