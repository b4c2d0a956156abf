package dev.ritualist.session;

import dev.ritualist.dice.DiceSource;
import dev.ritualist.journal.Journal;
import dev.ritualist.protocol.Systems;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.time.InstantSource;
import java.util.function.Function;

/**
 * What all sessions on a server share.
 *
 * @param dice makes a session's dice from its key
 * @param beatMillis the pause before a hosted bot or a standing order moves
 */
public record Hosting(
        Journal journal,
        Systems systems,
        InstantSource clock,
        Function<byte[], DiceSource> dice,
        long beatMillis,
        int commandsPerSecond) {

    /** Reads the journal, and comes back on the caller's event loop. */
    public <T> Future<T> read(Context context, Journal.Reading<T> what) {
        Promise<T> read = Promise.promise();
        var unused = journal.read(what)
                .whenComplete((result, failure) ->
                        context.runOnContext(later -> read.complete(result, LongJobs.cause(failure))));
        return read.future();
    }
}
