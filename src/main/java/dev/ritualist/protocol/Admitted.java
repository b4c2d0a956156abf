package dev.ritualist.protocol;

import org.jspecify.annotations.Nullable;

/** The reply that opens a seat. Only a new session's has the invite. */
public record Admitted(
        String session, String seat, String token, @Nullable String invite) {}
