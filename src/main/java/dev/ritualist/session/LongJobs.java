package dev.ritualist.session;

import static java.util.Objects.requireNonNull;

import dev.ritualist.journal.Daemons;
import dev.ritualist.journal.Journal;
import dev.ritualist.rules.Refused;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Imports, exports, replays and pages of history. They are done one at a time, so that they cannot fill the heap between
 * them and the journal always has a reader free for play. Sessions take turns, so none keeps the others waiting.
 */
public final class LongJobs {
    private static final int MOST_FOR_A_SESSION = 32;
    private static final int MOST_SESSIONS = 200;
    private static final Map<String, Deque<Runnable>> WAITING = new LinkedHashMap<>();
    private static final ExecutorService WORKER = Executors.newSingleThreadExecutor(new Daemons("long-jobs"));

    private LongJobs() {}

    /** Comes back on the caller's event loop. With too many waiting, it fails at once with {@link Refused}. */
    public static <T> Future<T> run(Context context, String session, Supplier<T> work) {
        Promise<T> done = Promise.promise();
        var unused = CompletableFuture.supplyAsync(work, job -> add(session, job, done))
                .whenComplete(
                        (result, failure) -> context.runOnContext(later -> done.complete(result, cause(failure))));
        return done.future();
    }

    static <T> Future<T> read(Context context, String session, Journal journal, Journal.Reading<T> what) {
        return run(context, session, () -> journal.read(what).join());
    }

    private static synchronized void add(String session, Runnable job, Promise<?> done) {
        Deque<Runnable> own = WAITING.get(session);
        if (own == null ? WAITING.size() >= MOST_SESSIONS : own.size() >= MOST_FOR_A_SESSION) {
            done.fail(new Refused("rate-limited", "Too many files and logs are being read. Ask again in a moment."));
        } else {
            WAITING.computeIfAbsent(session, first -> new ArrayDeque<>()).add(job);
            WORKER.execute(() -> next().run());
        }
    }

    private static synchronized Runnable next() {
        String session = WAITING.keySet().iterator().next();
        Deque<Runnable> own = requireNonNull(WAITING.remove(session));
        if (own.size() > 1) {
            WAITING.put(session, own);
        }
        return own.remove();
    }

    static @Nullable Throwable cause(@Nullable Throwable failure) {
        return failure instanceof CompletionException ? failure.getCause() : failure;
    }
}
