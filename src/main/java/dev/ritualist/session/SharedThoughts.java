package dev.ritualist.session;

import io.vertx.core.Context;
import io.vertx.core.Future;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Every tab at a table asks for the same forecast at about the same time. It is worked out once, and kept briefly. */
public final class SharedThoughts {
    private static final long KEPT_MILLIS = 30_000;
    private static final int MOST_FOR_A_SESSION = 8;

    private static final class Thought {
        final Object question;
        final CompletableFuture<String> answer = new CompletableFuture<>();

        Thought(Object question) {
            this.question = question;
        }
    }

    /** By session, the newest first. */
    private static final Map<String, Deque<Thought>> KEPT = new HashMap<>();

    private SharedThoughts() {}

    /** {@code question} must hold all that the answer depends on. A failure is shared, but not kept. */
    public static Future<String> think(Context context, String session, Object question, Supplier<String> work) {
        Thought fresh = new Thought(question);
        Thought kept = keep(session, fresh);
        if (kept.equals(fresh)) {
            Thinkers.FORECASTS.think(context, session, work).onComplete((text, failure) -> {
                if (failure == null) {
                    context.owner().setTimer(KEPT_MILLIS, timer -> forget(session, fresh));
                    fresh.answer.complete(text);
                } else {
                    forget(session, fresh);
                    fresh.answer.completeExceptionally(failure);
                }
            });
        }
        return Future.fromCompletionStage(kept.answer, context);
    }

    private static synchronized Thought keep(String session, Thought thought) {
        Deque<Thought> kept = KEPT.computeIfAbsent(session, unused -> new ArrayDeque<>());
        for (Thought earlier : kept) {
            if (earlier.question.equals(thought.question)) {
                return earlier;
            }
        }
        kept.addFirst(thought);
        if (kept.size() > MOST_FOR_A_SESSION) {
            kept.removeLast();
        }
        return thought;
    }

    private static synchronized void forget(String session, Thought thought) {
        KEPT.computeIfPresent(session, (unused, kept) -> {
            kept.remove(thought);
            return kept.isEmpty() ? null : kept;
        });
    }
}
