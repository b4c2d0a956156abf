package dev.ritualist.session;

import dev.ritualist.journal.Daemons;
import dev.ritualist.rules.Refused;
import io.vertx.core.Context;
import io.vertx.core.Future;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * The few threads that do slow thinking, away from the event loops. Each kind has a quarter of the cores, or one, and
 * a short queue in which no session may take more than its share, so that neither can starve play or the other.
 */
public enum Thinkers {
    BOTS,
    FORECASTS;

    private static final int LONGEST_QUEUE = 32;
    private static final int MOST_FOR_A_SESSION = 12;

    @SuppressWarnings("ImmutableEnumChecker") // The cores are the whole process's to share out.
    private final Map<String, Integer> asked = new ConcurrentHashMap<>();

    @SuppressWarnings("ImmutableEnumChecker")
    private final ThreadPoolExecutor pool = new ThreadPoolExecutor(
            threads(), threads(), 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(LONGEST_QUEUE), new Daemons("thinker"));

    private static int threads() {
        return Math.max(1, Runtime.getRuntime().availableProcessors() / 4);
    }

    /** Comes back on the caller's event loop. With no room in the queue, it fails at once with {@link Refused}. */
    public <T> Future<T> think(Context context, String session, Supplier<T> work) {
        CompletableFuture<T> thought = new CompletableFuture<>();
        boolean room = asked.merge(session, 1, Integer::sum) <= MOST_FOR_A_SESSION;
        if (!room || !queue(() -> answer(thought, work))) {
            thought.completeExceptionally(
                    new Refused("rate-limited", "Too many forecasts are waiting. Ask again in a moment."));
        }
        return Future.fromCompletionStage(thought, context)
                .andThen(done -> asked.computeIfPresent(session, (unused, count) -> count == 1 ? null : count - 1));
    }

    private boolean queue(Runnable task) {
        try {
            pool.execute(task);
            return true;
        } catch (RejectedExecutionException full) {
            return false;
        }
    }

    private static <T> void answer(CompletableFuture<T> thought, Supplier<T> work) {
        try {
            thought.complete(work.get());
        } catch (RuntimeException | StackOverflowError failure) {
            thought.completeExceptionally(failure);
        }
    }
}
