package dev.ritualist.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ritualist.dice.Hashes;
import dev.ritualist.rules.Refused;
import dev.ritualist.session.Secrets;
import java.security.MessageDigest;
import java.util.concurrent.atomic.AtomicBoolean;

/** Who may create and manage sessions: whoever has the host key, or a host token made with it. */
public final class HostAccess {
    private final String key;
    private final String code = Secrets.token();
    private final AtomicBoolean codeUsed = new AtomicBoolean();

    public HostAccess(String key) {
        this.key = key;
    }

    /** For the link that is printed at start. It works once, so a terminal that others saw gives nothing away. */
    public String code() {
        return code;
    }

    /** A host token is signed with the key, so none is stored, and changing the key ends them all. */
    String tokenFor(String codeOrKey) {
        if (same(codeOrKey.strip(), key) || (same(codeOrKey, code) && !codeUsed.getAndSet(true))) {
            return signed(Secrets.token());
        }
        throw new Refused(
                "unauthorized",
                "That is not the host key, and a printed link works only once. The key is in the data folder, in"
                        + " host.key, unless RITUALIST_HOST_KEY sets it.");
    }

    void require(String credential) {
        if (!same(credential, key) && !same(credential, signed(credential.split("\\.", 2)[0]))) {
            throw new Refused("unauthorized", "That needs the host key, as \"Authorization: Bearer <key>\".");
        }
    }

    private String signed(String nonce) {
        return nonce + "." + Hashes.text(Hashes.hmac(key.getBytes(UTF_8), "host " + nonce));
    }

    private static boolean same(String given, String secret) {
        return MessageDigest.isEqual(given.getBytes(UTF_8), secret.getBytes(UTF_8));
    }
}
