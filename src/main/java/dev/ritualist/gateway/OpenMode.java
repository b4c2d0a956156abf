package dev.ritualist.gateway;

import dev.ritualist.rules.Refusal;
import java.util.Optional;

/** Whether guests may open sessions with no host key, and on what terms. */
public record OpenMode(boolean enabled, int days, int sessions, int sessionsPerAddress, int megabytes) {
    public Optional<Refusal> check() {
        return Limits.positive(days, "openMode.days")
                .or(() -> Limits.positive(sessions, "openMode.sessions"))
                .or(() -> Limits.positive(sessionsPerAddress, "openMode.sessionsPerAddress"))
                .or(() -> Limits.positive(megabytes, "openMode.megabytes"));
    }
}
