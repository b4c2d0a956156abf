package dev.ritualist.table;

import dev.ritualist.rules.Copy;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/** Each seat's last accepted ids, so that a command that is sent again applies once. */
public record Receipts(Map<String, Stubs> bySeat) {
    static final Receipts NONE = new Receipts(Map.of());

    private static final int KEPT = 256;
    private static final int MOST_RECENT = 16;

    /**
     * Receipts, oldest first, each a 64-bit digest of the id and then the change's {@code seq}. That is a fifth of the
     * size of the id itself, and two ids match by chance once in 10^16 commands. Only the recent ones are copied for
     * each command.
     */
    @SuppressWarnings("ArrayRecordComponent") // Never changed, and compared by their contents.
    public record Stubs(long[] earlier, long[] recent) {
        private static final Stubs NONE = new Stubs(new long[0], new long[0]);

        @Override
        public boolean equals(Object other) {
            return other instanceof Stubs stubs
                    && Arrays.equals(earlier, stubs.earlier)
                    && Arrays.equals(recent, stubs.recent);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(recent);
        }

        private Stubs with(long digest, long seq) {
            long[] more = last(recent.length + 2, recent, new long[] {digest, seq});
            return more.length < 2 * MOST_RECENT
                    ? new Stubs(earlier, more)
                    : new Stubs(last(2 * KEPT, earlier, more), NONE.recent);
        }

        private static long[] last(int most, long[] first, long[] then) {
            int kept = Math.min(first.length, most - then.length);
            long[] both = Arrays.copyOfRange(first, first.length - kept, first.length + then.length);
            for (int at = 0; at < then.length; at++) {
                both[kept + at] = then[at];
            }
            return both;
        }
    }

    /** The change that this id already made. */
    public Optional<Long> find(String seat, String id) {
        Stubs stubs = bySeat.getOrDefault(seat, Stubs.NONE);
        long digest = digest(id);
        return find(digest, stubs.recent).or(() -> find(digest, stubs.earlier));
    }

    Receipts after(Change change) {
        Origin by = change.by();
        if (by.seat() == null || by.id() == null) {
            return this;
        }
        Stubs stubs = bySeat.getOrDefault(by.seat(), Stubs.NONE).with(digest(by.id()), change.seq());
        return new Receipts(Copy.with(bySeat, by.seat(), stubs));
    }

    Receipts without(String seat) {
        return new Receipts(Copy.without(bySeat, seat));
    }

    private static Optional<Long> find(long digest, long[] receipts) {
        for (int at = 0; at < receipts.length; at += 2) {
            if (receipts[at] == digest) {
                return Optional.of(receipts[at + 1]);
            }
        }
        return Optional.empty();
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
