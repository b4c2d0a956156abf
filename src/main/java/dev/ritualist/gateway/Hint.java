package dev.ritualist.gateway;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A likely mistake in how a proxy is set up. Any stranger can make it look so, so each is logged only once. */
enum Hint {
    NO_UPGRADE(
            "A proxy passed on a socket's request without its Upgrade and Connection headers, so nobody can play through it."),
    FOREIGN_ORIGIN(
            "A page at another address than this server's was refused a socket. If a proxy serves it, set \"publicUrl\"."),
    UNTRUSTED_PROXY(
            "A request came by a proxy that is not in \"trustedProxies\", so limits count all its clients as one.");

    private static final Logger LOG = LoggerFactory.getLogger(Hint.class);
    private static final Set<Hint> GIVEN = ConcurrentHashMap.newKeySet();

    private final String words;

    Hint(String words) {
        this.words = words;
    }

    void give() {
        if (GIVEN.add(this)) {
            LOG.warn(words);
        }
    }
}
