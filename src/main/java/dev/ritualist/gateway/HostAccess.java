package dev.ritualist.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ritualist.dice.Hashes;
import dev.ritualist.rules.Refused;
import dev.ritualist.session.Secrets;
import io.vertx.core.Future;
import java.security.MessageDigest;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;

/**
 * Who may create and manage sessions: whoever has the host key, or a host token made with it. Only a key that someone
 * chose, and made short, could be guessed. So only tries at such a key wait their turn, the right one included.
 */
final class HostAccess {
    private static final int SAFE_LENGTH = 20;

    private final String key;
    private final Allowance tries;
    private final HostCode code;

    /** The hashes of tokens that have proved good. Forging one is a try at the key, but these never wait. */
    private final Set<String> proven = ConcurrentHashMap.newKeySet();

    HostAccess(String key, HostCode code, Allowance tries) {
        this.code = code;
        this.key = key;
        this.tries = tries;
    }

    String code() {
        return code.text();
    }

    /** A host token is signed with the key, so none is stored, and changing the key ends them all. */
    Future<String> tokenFor(String codeOrKey, Api.Asked asked) {
        Future<?> allowed = code.use()
                .apply(codeOrKey)
                .compose(good -> good
                        ? Future.succeededFuture()
                        : inTurn(
                                        asked,
                                        () -> same(codeOrKey.strip(), key),
                                        "That is not the host key, and a printed link works only once. The key is in the data folder,"
                                                + " in host.key, unless RITUALIST_HOST_KEY sets it.")
                                .mapEmpty());
        return allowed.map(unused -> {
            String token = signed(Secrets.token());
            proven.add(Hashes.of(token));
            return token;
        });
    }

    Future<?> require(Api.Asked asked) {
        String credential = asked.bearer();
        return proven.contains(Hashes.of(credential))
                ? Future.succeededFuture()
                : inTurn(
                        asked,
                        () -> same(credential, key) || proves(credential),
                        "That needs the host key, as \"Authorization: Bearer <key>\".");
    }

    /** Stands for some text, such as an address, without giving it away. */
    String pseudonym(String text) {
        return sign("pseudonym " + text);
    }

    private boolean proves(String token) {
        boolean good = same(token, signed(token.split("\\.", 2)[0]));
        if (good) {
            proven.add(Hashes.of(token));
        }
        return good;
    }

    private Future<?> inTurn(Api.Asked asked, BooleanSupplier right, String otherwise) {
        String address = asked.address();
        long wait = key.length() < SAFE_LENGTH ? tries.take(address) : 0;
        if (wait == Allowance.REFUSED) {
            throw new Refused(
                    "rate-limited",
                    "Too many wrong host keys have come from your address. Try again shortly, or use the printed link.");
        }
        Future<?> turn =
                wait == 0 ? Future.succeededFuture() : asked.context().vertx().timer(wait);
        return turn.map(unused -> {
            if (!right.getAsBoolean()) {
                throw new Refused("unauthorized", otherwise);
            }
            tries.giveBack(address);
            return true;
        });
    }

    private String signed(String nonce) {
        return nonce + "." + sign("host " + nonce);
    }

    private String sign(String text) {
        return Hashes.text(Hashes.hmac(key.getBytes(UTF_8), text));
    }

    static boolean same(String given, String secret) {
        return MessageDigest.isEqual(given.getBytes(UTF_8), secret.getBytes(UTF_8));
    }
}
