package dev.ritualist.gateway;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import java.util.Optional;

/** The limits that a host can set. */
public record Limits(
        int commandsPerSecond, int sockets, int socketsPerAddress, int sessions, int wrongGuessesPerMinute) {
    public Optional<Refusal> check() {
        return positive(commandsPerSecond, "limits.commandsPerSecond")
                .or(() -> positive(sockets, "limits.sockets"))
                .or(() -> positive(socketsPerAddress, "limits.socketsPerAddress"))
                .or(() -> positive(sessions, "limits.sessions"))
                .or(() -> positive(wrongGuessesPerMinute, "limits.wrongGuessesPerMinute"));
    }

    static Optional<Refusal> positive(int value, String key) {
        return Refusal.outside(value, 1, Integer.MAX_VALUE, Words.quote(key));
    }
}
