package dev.ritualist.dice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Secrets derived from a key with HMAC-SHA256. Knowing any of them says nothing about the key or the others. */
public final class Keyed {
    private static final String ALGORITHM = "HmacSHA256";

    private Keyed() {}

    public static byte[] derive(byte[] key, String label) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(key, ALGORITHM));
            return mac.doFinal(label.getBytes(UTF_8));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
