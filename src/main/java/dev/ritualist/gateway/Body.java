package dev.ritualist.gateway;

import dev.ritualist.protocol.Heap;
import dev.ritualist.rules.Refused;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A request's body, gathered within its limit, at a fair pace, and only while the server has room for it. */
final class Body {
    private static final long PERIOD_MILLIS = 10_000;
    private static final int LEAST_IN_A_PERIOD = 64 * 1024;

    private final RoutingContext context;
    private final Intake intake;
    private final Promise<byte[]> read = Promise.promise();
    private final List<Buffer> chunks = new ArrayList<>();
    private int length;
    private int lengthBefore;
    private long taken;

    Body(RoutingContext context, Intake intake) {
        this.context = context;
        this.intake = intake;
    }

    Future<byte[]> read(long most) {
        HttpServerRequest request = context.request();
        String declared = request.getHeader("Content-Length");
        if (declared != null && Long.parseLong(declared.strip()) > most) {
            throw tooLarge(most);
        }
        if (context.response().closed()) {
            throw cutOff();
        }
        if (request.headers().contains("Expect", "100-continue", true)) {
            context.response().writeContinue();
        }
        long timer = context.vertx().setPeriodic(PERIOD_MILLIS, tick -> checkPace());
        request.exceptionHandler(cut -> read.tryFail(cutOff()))
                .endHandler(end -> read.tryComplete(whole()))
                .handler(chunk -> add(chunk, most))
                .resume();
        return read.future().andThen(over -> {
            context.vertx().cancelTimer(timer);
            chunks.clear();
        });
    }

    /** Its room stays taken until the route has done with it. */
    void release() {
        intake.free(taken);
    }

    private void add(Buffer chunk, long most) {
        if (read.future().isComplete()) {
            return;
        }
        try {
            length += chunk.length();
            if (length > most) {
                throw tooLarge(most);
            }
            if (length > Intake.SMALL) {
                intake.take(length - taken);
                taken = length;
            }
            // Joined while they are small, or a body sent a byte at a time would take a hundred times its size.
            if (chunks.isEmpty() || chunks.get(chunks.size() - 1).length() >= Intake.SMALL) {
                chunks.add(chunk.copy());
            } else {
                chunks.get(chunks.size() - 1).appendBuffer(chunk);
            }
        } catch (Refused refused) {
            read.tryFail(refused);
        }
    }

    private byte[] whole() {
        ByteBuffer whole =
                ByteBuffer.allocate(chunks.stream().mapToInt(Buffer::length).sum());
        chunks.forEach(chunk -> whole.put(chunk.getBytes()));
        return whole.array();
    }

    private void checkPace() {
        if (length - lengthBefore < LEAST_IN_A_PERIOD) {
            read.tryFail(
                    new Refused("too-slow", "That was arriving too slowly. Send it again on a better connection."));
        } else {
            Wire.of(context.request().connection()).ifPresent(Wire::stir);
        }
        lengthBefore = length;
    }

    private static Refused tooLarge(long most) {
        return new Refused("too-large", "That may be at most " + Heap.words(most) + ".");
    }

    private static Refused cutOff() {
        return new Refused("invalid", "The request was cut off.");
    }
}
