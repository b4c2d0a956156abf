package dev.ritualist.cluster;

import dev.ritualist.session.Call;
import dev.ritualist.session.Delivery;
import dev.ritualist.session.SocketRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one node says to another. */
sealed interface Letter {
    /** Something that a socket asks of its session. */
    record Relayed(SocketRequest request) implements Letter {}

    /** What sessions have for the sockets of the node that gets it. */
    record Post(List<Delivery.Parcel> parcels) implements Letter {}

    record Called(long number, Call call) implements Letter {}

    /** With no {@code reply}, the node does not hold that session and has done nothing. */
    record Answered(long number, @Nullable Object reply) implements Letter {}

    /** Letters to the sender were lost, so it has forgotten the sockets of the node that gets this. */
    record Forgotten() implements Letter {}

    /** Shards have changed hands, so the register is worth reading now. */
    record Nudge() implements Letter {}
}
