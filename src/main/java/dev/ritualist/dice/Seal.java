package dev.ritualist.dice;

import java.util.List;
import java.util.stream.LongStream;

/** The server's commitment to a run of throws before any is made: the hash of each one's secret. */
public record Seal(long first, List<String> commitments) {
    private static final int THROWS = 64;

    /** A seal as the table sees it. The fingerprint binds the server to all of its commitments. */
    public record Mark(long first, long last, String fingerprint) {}

    public static Seal from(long first, DiceSource dice) {
        return new Seal(
                first,
                LongStream.range(first, first + THROWS)
                        .mapToObj(dice::secret)
                        .map(Hashes::of)
                        .toList());
    }

    public Mark mark() {
        return new Mark(first, first + commitments.size() - 1, Hashes.of(first + " " + String.join(" ", commitments)));
    }
}
