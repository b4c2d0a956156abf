package dev.ritualist.session;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.eventbus.DeliveryOptions;
import io.vertx.core.eventbus.EventBus;
import io.vertx.core.eventbus.Message;
import io.vertx.core.eventbus.MessageCodec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The event bus between the gateways and the sessions' owners. Its messages are immutable, so none is copied. */
public final class Bus {
    private static final DeliveryOptions SHARED = new DeliveryOptions().setCodecName("shared");

    private final EventBus bus;
    private final List<String> owners;

    public Bus(EventBus bus, int owners) {
        this(bus.registerCodec(new Shared()), "owner.", owners);
    }

    private Bus(EventBus bus, String prefix, int owners) {
        this.bus = bus;
        this.owners =
                IntStream.range(0, owners).mapToObj(owner -> prefix + owner).toList();
    }

    /** For a cluster, where the one owner that gateways know is a relay, and the real ones are behind it. */
    public Bus behind(int shards) {
        return new Bus(bus, "shard.", shards);
    }

    public List<String> owners() {
        return owners;
    }

    String ownerOf(String session) {
        return owners.get(placeOf(session));
    }

    /** Its owner's place among {@link #owners}. */
    public int placeOf(String session) {
        return Math.floorMod(session.hashCode(), owners.size());
    }

    public void send(Request request) {
        bus.send(ownerOf(request.session()), request, SHARED);
    }

    /** Fails with {@link Refused} if the session refuses. */
    public Future<Object> call(Call call) {
        return bus.request(ownerOf(call.session()), call, SHARED)
                .compose(reply -> reply.body() instanceof Refusal refusal
                        ? Future.failedFuture(new Refused(refusal.code(), refusal.message()))
                        : Future.succeededFuture(reply.body()));
    }

    public void receive(String gateway, Consumer<Delivery> handler) {
        bus.<Delivery>localConsumer(gateway, message -> handler.accept(message.body()));
    }

    /** Hands each request over with the way to answer it. */
    public void own(String owner, BiConsumer<Request, Consumer<Object>> handler) {
        bus.localConsumer(
                owner,
                (Message<Request> message) -> handler.accept(message.body(), reply -> message.reply(reply, SHARED)));
    }

    public void deliver(List<Delivery.Parcel> parcels) {
        Map<String, List<Delivery.Parcel>> byGateway = new HashMap<>(4);
        for (Delivery.Parcel parcel : parcels) {
            byGateway
                    .computeIfAbsent(parcel.link().gateway(), first -> new ArrayList<>())
                    .add(parcel);
        }
        byGateway.forEach((gateway, own) -> bus.send(gateway, new Delivery(own), SHARED));
    }

    private static final class Shared implements MessageCodec<Object, Object> {
        @Override
        public void encodeToWire(Buffer buffer, Object message) {
            throw new UnsupportedOperationException("The bus is local to this process");
        }

        @Override
        public Object decodeFromWire(int position, Buffer buffer) {
            throw new UnsupportedOperationException("The bus is local to this process");
        }

        @Override
        public Object transform(Object message) {
            return message;
        }

        @Override
        public String name() {
            return "shared";
        }

        @Override
        public byte systemCodecID() {
            return -1;
        }
    }
}
