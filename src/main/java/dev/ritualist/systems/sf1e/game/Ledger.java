package dev.ritualist.systems.sf1e.game;

import dev.ritualist.rules.Copy;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is remembered of a casting from round to round.
 *
 * @param salvager who claimed the last salvage window, for telling whoever came too late
 * @param martyr the same for the last martyr window
 */
public record Ledger(
        long began,
        Map<String, Toll> tolls,
        @Nullable String salvager,
        @Nullable String martyr,
        @Nullable End end) {

    public record End(Ending ending, long clock) {}

    public static Ledger opened(long clock) {
        return new Ledger(clock, Map.of(), null, null, null);
    }

    public Ledger charging(String character, Toll toll) {
        Toll earlier = tolls.get(character);
        return new Ledger(
                began, Copy.with(tolls, character, earlier == null ? toll : earlier.plus(toll)), salvager, martyr, end);
    }

    public Ledger claiming(Phase window, @Nullable String claimant) {
        return new Ledger(
                began,
                tolls,
                window == Phase.SALVAGE ? claimant : salvager,
                window == Phase.MARTYR ? claimant : martyr,
                end);
    }

    public Ledger closed(End end) {
        return new Ledger(began, tolls, salvager, martyr, end);
    }
}
