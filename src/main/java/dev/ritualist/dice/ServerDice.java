package dev.ritualist.dice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Unpredictable dice. Each throw's secret is derived from the session's key, so knowing one tells nothing of another. */
public final class ServerDice implements DiceSource {
    private record Secret(long number, String text) {}

    private final byte[] key;

    /** A throw asks for its secret once for each roll, and again to store it. */
    private Secret latest = new Secret(-1, "");

    public ServerDice(byte[] key) {
        this.key = key.clone();
    }

    @Override
    public String secret(long number) {
        Secret known = latest;
        if (known.number != number) {
            known = new Secret(number, Hashes.text(Hashes.hmac(key, "throw " + number)));
            latest = known;
        }
        return known.text;
    }

    @Override
    public List<Integer> faces(Draw draw, Dice dice) {
        return faces(secret(draw.number()), draw, dice);
    }

    /** Anyone who has a throw's secret can work its faces out again. */
    public static List<Integer> faces(String secret, Draw draw, Dice dice) {
        List<Integer> faces = new ArrayList<>(dice.count());
        for (int block = 0; faces.size() < dice.count(); block++) {
            String label = draw.index() + " " + block + " " + draw.seed();
            ByteBuffer bits = ByteBuffer.wrap(Hashes.hmac(secret.getBytes(UTF_8), label));
            while (bits.hasRemaining() && faces.size() < dice.count()) {
                face(bits.getChar(), dice.sides()).ifPresent(faces::add);
            }
        }
        return faces;
    }

    /** The face for 16 bits. The last, incomplete run of faces is thrown away, or low faces would be favoured. */
    static OptionalInt face(int bits, int sides) {
        int values = 1 << 16;
        return bits < values - values % sides ? OptionalInt.of(bits % sides + 1) : OptionalInt.empty();
    }
}
