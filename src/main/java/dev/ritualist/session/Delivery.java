package dev.ritualist.session;

import dev.ritualist.protocol.Closing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a session has for one gateway's sockets, in order. */
public record Delivery(List<Parcel> parcels) {
    /** A message for a socket, or else its closing. */
    public record Parcel(
            Link link, @Nullable String text, @Nullable Closing closing) {
        public static Parcel of(Link link, String text) {
            return new Parcel(link, text, null);
        }

        public static Parcel closing(Link link, Closing closing) {
            return new Parcel(link, null, closing);
        }
    }
}
