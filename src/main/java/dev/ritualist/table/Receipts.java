package dev.ritualist.table;

import dev.ritualist.rules.Copy;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Each seat's last accepted ids, so that a command that is sent again applies once. */
public record Receipts(Map<String, List<Receipt>> bySeat) {
    static final Receipts NONE = new Receipts(Map.of());
    private static final int KEPT = 256;

    /** The hash spares a search from reading every id. */
    public record Receipt(String id, int hash, long seq) {}

    /** The change that this id already made. */
    public Optional<Long> find(String seat, String id) {
        int hash = id.hashCode();
        for (Receipt receipt : bySeat.getOrDefault(seat, List.of())) {
            if (receipt.hash == hash && receipt.id.equals(id)) {
                return Optional.of(receipt.seq);
            }
        }
        return Optional.empty();
    }

    Receipts after(Change change) {
        Origin by = change.by();
        if (by.seat() == null || by.id() == null) {
            return this;
        }
        List<Receipt> old = bySeat.getOrDefault(by.seat(), List.of());
        List<Receipt> kept = old.size() < KEPT ? old : old.subList(1, KEPT);
        return new Receipts(Copy.with(
                bySeat, by.seat(), Copy.with(kept, new Receipt(by.id(), by.id().hashCode(), change.seq()))));
    }

    Receipts without(String seat) {
        return new Receipts(Copy.without(bySeat, seat));
    }
}
