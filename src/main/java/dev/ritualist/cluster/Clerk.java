package dev.ritualist.cluster;

import dev.ritualist.journal.Daemons;
import dev.ritualist.journal.Register;
import io.vertx.core.Context;
import io.vertx.core.Future;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Does the register's work on a thread of its own, so that no amount of play can delay a node's sign of life. */
final class Clerk {
    @FunctionalInterface
    interface Task<T> {
        T with(Register register) throws SQLException;
    }

    private final ExecutorService thread = Executors.newSingleThreadExecutor(new Daemons("cluster-clerk"));
    private final Register register;

    Clerk(Register register) {
        this.register = register;
    }

    /** Comes back on that context. */
    <T> Future<T> run(Context context, Task<T> task) {
        CompletableFuture<T> done = new CompletableFuture<>();
        thread.execute(() -> {
            try {
                done.complete(task.with(register));
            } catch (SQLException | RuntimeException e) {
                done.completeExceptionally(e);
            }
        });
        return Future.fromCompletionStage(done, context);
    }
}
