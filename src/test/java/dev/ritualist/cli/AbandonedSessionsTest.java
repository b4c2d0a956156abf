package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** With FULL_SIZE set, there are 10,000. */
class AbandonedSessionsTest {
    private static final int SESSIONS = SmallHeapTest.isFull() ? 10_000 : 60;
    private static final List<String> KINDS = List.of(
            "dev.ritualist.session.Session",
            "dev.ritualist.gateway.Connection",
            "io.vertx.core.impl.VertxImpl$InternalTimerHandler");

    @RegisterExtension
    final TestServer server = new TestServer().rolling(4);

    /** How many of each kind outlive a collection. */
    private static List<Integer> alive() throws JMException {
        String census = (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {null},
                        new String[] {String[].class.getName()});
        List<Integer> counts = KINDS.stream()
                .map(kind -> Pattern.compile("(\\d+) +\\d+ +" + Pattern.quote(kind) + "\\s")
                        .matcher(census))
                .map(found -> found.find() ? Integer.parseInt(found.group(1)) : 0)
                .toList();
        if (SmallHeapTest.isFull()) {
            System.out.println(counts + " of "
                    + census.substring(census.lastIndexOf("Total")).strip());
        }
        return counts;
    }

    /** One in ten is left in the middle of a ritual, with bots and a timer running. */
    private String visit(int number) {
        boolean running = number % 10 == 0;
        String token = server.ask(
                        "POST /api/sessions",
                        TestServer.HOST_KEY,
                        Map.of(
                                "system",
                                "sf1e",
                                "name",
                                "Table " + number,
                                "sample",
                                running,
                                "bots",
                                running,
                                "settings",
                                Map.of("timerSeconds", running ? 600 : 0)))
                .seat()
                .token();
        RawSocket.seated(server.port(), token).close();
        return token;
    }

    @Test
    void memoryAndTimersReturnToTheirBaseAndEachSessionOpensAgain() throws JMException {
        List<Integer> base = alive();
        List<String> tokens = forEachSession(this::visit);
        List<Integer> now = alive();
        assertThat(now.get(0)).isGreaterThan(base.get(0));
        assertThat(base.get(2)).as("the server's own timers").isPositive();
        for (Instant patience = Instant.now().plusSeconds(SmallHeapTest.isFull() ? 240 : 60);
                !isWithin(now, base);
                now = alive()) {
            assertThat(Instant.now())
                    .as("%s are alive, and at first %s were", now, base)
                    .isBefore(patience);
            server.advance(Duration.ofMinutes(11));
        }
        assertThat(forEachSession(number -> {
                    try (RawSocket again = RawSocket.upgraded(server.port()).hello(tokens.get(number), null)) {
                        return again.next().contains("\"Table " + number + "\"");
                    }
                }))
                .containsOnly(true);
    }

    private static <T> List<T> forEachSession(IntFunction<T> work) {
        ExecutorService visitors = Executors.newFixedThreadPool(16);
        try {
            return IntStream.range(0, SESSIONS)
                    .mapToObj(number -> CompletableFuture.supplyAsync(() -> work.apply(number), visitors))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        } finally {
            visitors.shutdownNow();
        }
    }

    private static boolean isWithin(List<Integer> now, List<Integer> base) {
        return IntStream.range(0, KINDS.size()).allMatch(kind -> now.get(kind) <= base.get(kind));
    }
}
