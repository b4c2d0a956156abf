package dev.ritualist.table;

import dev.ritualist.rules.Copy;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Each seat's last accepted ids, so that a command that is sent again applies once. */
public record Receipts(Map<String, Page> bySeat) {
    static final Receipts NONE = new Receipts(Map.of());

    private static final int KEPT = 256;
    private static final int PER_PAGE = 16;

    /**
     * Up to 16 receipts, and the full pages before them. A receipt is a 64-bit digest of the id and then the change's
     * {@code seq}. It is a quarter of the size of the id itself, and two ids match by chance once in 10^16 commands.
     */
    @SuppressWarnings("ArrayRecordComponent") // Never changed, and compared by its contents.
    public record Page(long[] receipts, @Nullable Page earlier) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Page page
                    && Arrays.equals(receipts, page.receipts)
                    && Objects.equals(earlier, page.earlier);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(receipts);
        }

        private @Nullable Page first(int pages) {
            return pages == 0 ? null : new Page(receipts, earlier == null ? null : earlier.first(pages - 1));
        }
    }

    /** The change that this id already made. */
    public Optional<Long> find(String seat, String id) {
        long digest = digest(id);
        for (Page page = bySeat.get(seat); page != null; page = page.earlier) {
            for (int at = 0; at < page.receipts.length; at += 2) {
                if (page.receipts[at] == digest) {
                    return Optional.of(page.receipts[at + 1]);
                }
            }
        }
        return Optional.empty();
    }

    Receipts after(Change change) {
        Origin by = change.by();
        if (by.seat() == null || by.id() == null) {
            return this;
        }
        Page last = bySeat.get(by.seat());
        if (last == null || last.receipts.length == 2 * PER_PAGE) {
            last = new Page(new long[0], last == null ? null : last.first(KEPT / PER_PAGE));
        }
        long[] receipts = Arrays.copyOf(last.receipts, last.receipts.length + 2);
        receipts[receipts.length - 2] = digest(by.id());
        receipts[receipts.length - 1] = change.seq();
        return new Receipts(Copy.with(bySeat, by.seat(), new Page(receipts, last.earlier)));
    }

    Receipts without(String seat) {
        return new Receipts(Copy.without(bySeat, seat));
    }

    /** It need not resist forgery, since a seat could only have its own command taken for a repeat. */
    private static long digest(String id) {
        long digest = id.length();
        for (int at = 0; at < id.length(); at++) {
            digest = Long.rotateLeft((digest ^ id.charAt(at)) * 0x9E3779B97F4A7C15L, 29) * 0xBF58476D1CE4E5B9L;
        }
        return digest;
    }
}
