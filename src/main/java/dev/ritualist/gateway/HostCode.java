package dev.ritualist.gateway;

import dev.ritualist.session.Secrets;
import io.vertx.core.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/**
 * The code in the link that is printed at start. It works once, so a terminal that others saw gives nothing away.
 *
 * @param use says whether a code was good, and uses it up
 */
public record HostCode(String text, Function<String, Future<Boolean>> use) {
    /** One that only this process knows. */
    public static HostCode local() {
        String text = Secrets.token();
        AtomicBoolean used = new AtomicBoolean();
        return new HostCode(
                text, given -> Future.succeededFuture(HostAccess.same(given, text) && !used.getAndSet(true)));
    }
}
