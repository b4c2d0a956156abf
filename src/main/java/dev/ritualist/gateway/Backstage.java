package dev.ritualist.gateway;

import dev.ritualist.journal.Journal;
import dev.ritualist.journal.Pass;
import dev.ritualist.journal.Write;
import dev.ritualist.protocol.Closing;
import dev.ritualist.rules.Refused;
import dev.ritualist.session.Bus;
import dev.ritualist.session.Call;
import dev.ritualist.session.Hosting;
import dev.ritualist.session.LongJobs;
import dev.ritualist.session.Secrets;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.util.List;
import java.util.function.Supplier;

/** What a gateway has behind it: the sessions, over the bus, and the journal, for what belongs to no one session. */
record Backstage(Context context, Bus bus, Hosting hosting, Guards guards) {
    <T> Future<T> read(Journal.Reading<T> what) {
        return hosting.read(context, what);
    }

    /** For work that would hold up every table on this event loop. */
    <T> Future<T> inTurn(String session, Supplier<T> work) {
        return LongJobs.run(context, session, work);
    }

    Future<Object> write(Write write) {
        Promise<Object> written = Promise.promise();
        hosting.journal()
                .write(
                        new Journal.Lane(),
                        List.of(write),
                        committed -> context.runOnContext(unused -> {
                            if (committed) {
                                written.complete(Call.DONE);
                            } else {
                                written.fail(new Refused("unavailable", "The server cannot use its disk just now."));
                            }
                        }));
        return written.future();
    }

    /** What a seat's token opens now. */
    Future<Pass> seated(String token) {
        return seat(token).compose(pass -> bus.call(new Call.Verify(pass)).map(pass));
    }

    /** What a seat's token once opened. Only its session knows whether it still does. */
    Future<Pass> seat(String token) {
        return read(records -> records.pass(Secrets.hashOfToken(token)))
                .map(pass -> pass.orElseThrow(() -> new Refused("unauthorized", Closing.NO_SEAT.reason())));
    }
}
