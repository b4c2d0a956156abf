package dev.ritualist.session;

import dev.ritualist.dice.Hashes;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;

/** Tokens and invites. The journal keeps only their hashes. */
public final class Secrets {
    /** Crockford's base 32, which has no letters that pass for digits. */
    private static final String INVITE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    static String sessionId() {
        return HexFormat.of().formatHex(randomBytes(8));
    }

    public static String token() {
        return Hashes.text(randomBytes(24));
    }

    /** 60 bits, derived from the session's key so that the GM can be shown it again though it is stored nowhere. */
    static String invite(byte[] key, String holder, int edition) {
        byte[] bits = Hashes.hmac(key, holder + " " + edition);
        StringBuilder invite = new StringBuilder();
        for (int i = 0; i < 12; i++) {
            invite.append(i == 4 || i == 8 ? "-" : "").append(INVITE_LETTERS.charAt(bits[i] & 31));
        }
        return invite.toString();
    }

    public static String hashOfToken(String token) {
        return Hashes.of("token " + token);
    }

    /** The same however the invite was typed. */
    public static String hashOfInvite(String invite) {
        return Hashes.of("invite "
                + invite.toUpperCase(Locale.ROOT)
                        .replaceAll("[^A-Z0-9]", "")
                        .replace('O', '0')
                        .replace('I', '1')
                        .replace('L', '1'));
    }
}
