package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.protocol.Admitted;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The same random games over real sockets and a real journal. */
class RandomSocketGamesTest {
    @RegisterExtension
    final TestServer server = new TestServer().rolling(7);

    @ParameterizedTest
    @MethodSource("dev.ritualist.cli.RandomGamesTest#systems")
    void anUpdatedViewEqualsAFreshOneARefusalChangesNothingAndARestartLosesNothing(String system) {
        Random random = new Random(7);
        Admitted gm = server.open(Map.of("system", system, "sample", true));
        List<Admitted> seats = List.of(gm, server.join(gm, "Ana"), server.join(gm, "Ben"));
        List<TestSocket> tabs = seats.stream()
                .map(seat -> server.socket().hello(seat.token(), 0L))
                .toList();
        List<String> party = tabs.get(0)
                .view()
                .propertyStream()
                .filter(part -> part.getKey().startsWith("character/"))
                .map(part -> part.getValue().path("id").asText())
                .toList();
        for (int i = 0; i < party.size(); i++) {
            tabs.get(1 + i % 2).does(Map.of("action", "takeCharacter", "character", party.get(i)));
        }
        List<JsonNode> once = new ArrayList<>();
        // Far enough for a snapshot, and for a rewind from after it to before it.
        for (int move = 1; move <= 560; move++) {
            TestSocket picked = tabs.get(random.nextInt(tabs.size())).catchUp();
            TestSocket tab =
                    picked.view().path("choices").isEmpty() ? tabs.get(0).catchUp() : picked;
            once.add(RandomGame.pick(
                    tab.view()
                            .path("choices")
                            .valueStream()
                            .map(choice -> choice.path("command"))
                            .toList(),
                    random));
            tab.does(once.get(once.size() - 1));
            long seq = tab.seq();
            if (tab.submit(once.get(random.nextInt(once.size()))).has("code")) {
                assertThat(tab.catchUp().seq()).isEqualTo(seq);
            }
            if (move % 70 == 0) {
                tabs.get(0).does(Map.of("action", "rewind", "toSeq", Math.max(1, seq - random.nextInt(150))));
                assertFresh(seats, tabs);
            }
        }
        tabs.forEach(TestSocket::catchUp);
        tabs.forEach(tab -> Schemas.assertFollowed(tab, 150));
        server.restart();
        for (int i = 0; i < seats.size(); i++) {
            TestSocket fresh = server.socket().hello(seats.get(i).token(), 0L);
            assertThat(fresh.view()).isEqualTo(tabs.get(i).view());
            assertThat(fresh.log).isEqualTo(tabs.get(i).log);
        }
    }

    private void assertFresh(List<Admitted> seats, List<TestSocket> tabs) {
        for (int i = 0; i < seats.size(); i++) {
            TestSocket fresh = server.connect(seats.get(i));
            assertThat(tabs.get(i).catchUp().view()).isEqualTo(fresh.view());
            fresh.drop();
        }
    }
}
