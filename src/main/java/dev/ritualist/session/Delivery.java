package dev.ritualist.session;

import dev.ritualist.protocol.Closing;
import dev.ritualist.protocol.Encoded;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a session has for one gateway's sockets, in order. */
public record Delivery(List<Parcel> parcels) {
    /** A message for a socket, or else its closing. */
    public record Parcel(
            Link link, @Nullable Encoded message, @Nullable Closing closing) {
        public static Parcel of(Link link, Encoded message) {
            return new Parcel(link, message, null);
        }

        public static Parcel of(Link link, String text) {
            return of(link, Encoded.of(text));
        }

        public static Parcel closing(Link link, Closing closing) {
            return new Parcel(link, null, closing);
        }
    }
}
