package dev.ritualist.dice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Base64;
import java.util.concurrent.Callable;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The JDK's SHA-256 and HMAC. */
public final class Hashes {
    private static final String HMAC = "HmacSHA256";

    // Finding an algorithm costs more than using it.
    private static final ThreadLocal<MessageDigest> SHA_256 =
            ThreadLocal.withInitial(() -> surely(() -> MessageDigest.getInstance("SHA-256")));
    private static final ThreadLocal<Mac> MAC = ThreadLocal.withInitial(() -> surely(() -> Mac.getInstance(HMAC)));

    private Hashes() {}

    public static byte[] hmac(byte[] key, String label) {
        return surely(() -> {
            Mac mac = MAC.get();
            mac.init(new SecretKeySpec(key, HMAC));
            return mac.doFinal(label.getBytes(UTF_8));
        });
    }

    public static byte[] sha256(byte[] bytes) {
        return SHA_256.get().digest(bytes);
    }

    /** The SHA-256 of some text, as text. */
    public static String of(String text) {
        return text(sha256(text.getBytes(UTF_8)));
    }

    /** Base64 for URLs, with no padding. */
    public static String text(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    /** Every JDK has both algorithms. */
    private static <T> T surely(Callable<T> work) {
        try {
            return work.call();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
