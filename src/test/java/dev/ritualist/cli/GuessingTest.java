package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.protocol.Admitted;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Everyone here shares one address, as at a convention, unless a trusted proxy says otherwise. */
class GuessingTest {
    private static final int ALLOWED = 10;
    private static final Map<String, String> NEW = Map.of("system", "sf1e");

    @RegisterExtension
    final TestServer server = new TestServer()
            .with("limits", Map.of("wrongGuessesPerMinute", ALLOWED))
            .with("trustedProxies", "127.0.0.1");

    private Reply join(String invite, String... headers) {
        return server.ask("POST /api/join", "", Map.of("invite", invite, "name", "Ari"), headers);
    }

    /** Guesses that are all under way at once, until the first is turned away. */
    private void flood(String request, IntFunction<String> bearer, IntFunction<Object> body) {
        CompletableFuture<Reply> limited = new CompletableFuture<>();
        for (int guess = 0; guess < 4 * ALLOWED; guess++) {
            var unused = Reply.later(server.port(), request, bearer.apply(guess), body.apply(guess))
                    .thenAccept(reply -> Optional.of(reply)
                            .filter(one -> one.text().contains("wrong host keys"))
                            .ifPresent(limited::complete));
        }
        assertThat(limited).succeedsWithin(Duration.ofSeconds(20));
    }

    @Test
    void wrongInvitesAreCutOffAndTheRightOneNever() {
        Admitted gm = server.open(Map.of());
        List<Reply> guesses = IntStream.range(0, 3 * ALLOWED)
                .mapToObj(guess -> join("GUESS" + guess))
                .toList();
        assertThat(guesses.subList(0, ALLOWED))
                .allMatch(reply -> reply.outcome().equals("404 not-found"));
        assertThat(guesses)
                .filteredOn(reply -> reply.status() == 429)
                .hasSizeGreaterThan(ALLOWED)
                .allSatisfy(reply -> {
                    assertThat(reply.text()).contains("That invite opens no table.");
                    assertThat(reply.headers().map())
                            .containsEntry("connection", List.of("close"))
                            .containsKey("retry-after");
                });
        for (int player = 0; player < 3 * ALLOWED; player++) {
            Admitted seat = join(gm.invite()).seat();
            assertThat(server.ask("GET /api/lease", seat.token(), "").status()).isEqualTo(200);
        }
        server.connect(gm).does("{'action':'say','text':'Nobody was locked out'}");
        server.advance(Duration.ofMinutes(1));
        assertThat(join("TYPO").status()).isEqualTo(404);
    }

    @Test
    void wrongTokensCountAsWrongInvitesDo() {
        assertThat(IntStream.range(0, 2 * ALLOWED)
                        .mapToObj(guess ->
                                server.ask("GET /api/rolls", "t" + guess, "").status()))
                .startsWith(401)
                .contains(429);
    }

    @Test
    void anAddressIsAWholeIpv6NetworkAndOthersAreNotBlamed() {
        assertThat(IntStream.range(0, 2 * ALLOWED)
                        .mapToObj(host -> join("GUESS", "X-Forwarded-For", "2001:db8::" + host)
                                .status()))
                .contains(429);
        assertThat(join("GUESS", "X-Forwarded-For", "2001:db8:0:1::1").status()).isEqualTo(404);
    }

    @ParameterizedTest
    @CsvSource({"POST /api/host, key", "POST /api/sessions, key", "POST /api/sessions, forged.token"})
    void aShortHostKeyIsNotEvenTriedPastTheAllowanceButTheHostGetsIn(String request, String guess) {
        String token = server.ask("POST /api/host", "", Map.of("code", TestServer.HOST_KEY))
                .json()
                .path("token")
                .asText();
        flood(
                request,
                number -> guess + number,
                number -> request.endsWith("host") ? Map.of("code", guess + number) : NEW);
        assertThat(server.ask("POST /api/sessions", TestServer.HOST_KEY, NEW).outcome())
                .isEqualTo("429 rate-limited");
        assertThat(server.ask("POST /api/sessions", token, NEW).status()).isEqualTo(201);
        assertThat(server.ask(
                                "POST /api/host",
                                "",
                                Map.of("code", server.hostLink().split("#host=", 2)[1]))
                        .status())
                .isEqualTo(201);
        server.advance(Duration.ofMinutes(1));
        assertThat(server.ask("POST /api/sessions", TestServer.HOST_KEY, NEW).status())
                .isEqualTo(201);
    }

    @Test
    void aLongHostKeyAlwaysWorksAndSoDoesAnyKeyWhileNobodyGuesses() {
        IntStream.range(0, 3 * ALLOWED).forEach(session -> server.open(Map.of()));
        server.keyed("a-key-of-twenty-signs").restart();
        assertThat(IntStream.range(0, 3 * ALLOWED)
                        .mapToObj(guess ->
                                server.ask("GET /api/sessions", "k" + guess, "").status()))
                .contains(429);
        assertThat(server.open(Map.of()).seat()).isEqualTo("s1");
    }
}
