package dev.ritualist;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Seeded damage to a text, for fuzzing the readers. */
public final class Mangler {
    private final Random random;
    private final List<String> pieces;

    /** {@code pieces} are words that mean something to the reader. */
    public Mangler(long seed, String... pieces) {
        random = new Random(seed);
        this.pieces = List.of(pieces);
    }

    public String mangle(String text) {
        StringBuilder mangled = new StringBuilder(text);
        for (int blows = 1 + random.nextInt(5); blows > 0; blows--) {
            int from = random.nextInt(mangled.length() + 1);
            int to = Math.min(mangled.length(), from + random.nextInt(25));
            String piece = pieces.get(random.nextInt(pieces.size()));
            switch (random.nextInt(6)) {
                case 0 -> mangled.delete(from, to);
                case 1 -> mangled.insert(random.nextInt(mangled.length() + 1), mangled.substring(from, to));
                case 2 -> mangled.replace(from, to, piece);
                case 3 -> mangled.insert(from, (char) random.nextInt(0x3000));
                case 4 -> mangled.insert(from, piece.repeat(1 + random.nextInt(30)));
                default -> mangled.insert(from, piece);
            }
        }
        return mangled.toString();
    }

    /** The text with one piece repeated to about so many characters, for each piece and at each line's start and end. */
    public Stream<String> floods(String text, int length) {
        return Pattern.compile("(?m)^|$")
                .matcher(text)
                .results()
                .flatMap(place -> pieces.stream()
                        .map(piece -> text.substring(0, place.start())
                                + piece.repeat(length / piece.length())
                                + text.substring(place.start())));
    }
}
