package dev.ritualist.dice;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Unpredictable dice. Each roll has its own secret, derived from the session's key, which never leaves the server. */
public final class ServerDice implements DiceSource {
    private final byte[] key;

    public ServerDice(byte[] key) {
        this.key = key.clone();
    }

    @Override
    public List<Integer> faces(long rollNumber, Dice dice) {
        byte[] secret = Keyed.derive(key, "roll " + rollNumber);
        List<Integer> faces = new ArrayList<>(dice.count());
        for (int block = 0; faces.size() < dice.count(); block++) {
            ByteBuffer draws = ByteBuffer.wrap(Keyed.derive(secret, "faces " + block));
            while (draws.hasRemaining() && faces.size() < dice.count()) {
                face(draws.getChar(), dice.sides()).ifPresent(faces::add);
            }
        }
        return faces;
    }

    /** The face for a 16-bit draw. The last, incomplete run of faces is thrown away, or low faces would be favoured. */
    static OptionalInt face(int draw, int sides) {
        int draws = 1 << 16;
        return draw < draws - draws % sides ? OptionalInt.of(draw % sides + 1) : OptionalInt.empty();
    }
}
