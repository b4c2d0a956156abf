package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.rules.Copy;
import dev.ritualist.table.Ward;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every seat has a steady tab, and one whose connection is cut at every move of a ritual. They must agree. */
class CutConnectionsTest {
    private static final List<String> MOVES =
            List.of("harmonize", "martyr", "salvage", "gatherPower", "sacrifice", "releasePower", "pass");

    enum Moment {
        BEFORE_THE_COMMAND,
        WITH_THE_COMMAND_ON_ITS_WAY,
        WITH_THE_UPDATE_UNREAD,
        AFTER_THE_UPDATE
    }

    @RegisterExtension
    final TestServer server = new TestServer();

    private final class Phone {
        private final List<JsonNode> earlierLog = new ArrayList<>();
        private final Admitted seat;
        private final TestSocket steady;
        private TestSocket socket;

        Phone(Admitted seat) {
            this.seat = seat;
            steady = server.socket().hello(seat.token(), 0L);
            socket = server.socket().hello(seat.token(), 0L);
        }

        void cut() {
            socket.drop();
            earlierLog.addAll(socket.log);
            socket = server.socket().hello(seat.token(), socket.seq());
        }

        void agrees() {
            assertThat(socket.catchUp().view()).isEqualTo(steady.catchUp().view());
            assertThat(Stream.concat(earlierLog.stream(), socket.log.stream())).isEqualTo(steady.log);
        }

        Optional<JsonNode> listed(String action) {
            return steady.view()
                    .path("choices")
                    .valueStream()
                    .map(choice -> choice.path("command"))
                    .filter(command -> command.path("action").asText().equals(action))
                    .findFirst();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aResumedTabHasTheSameViewAndLogAndItsMoveCountsOnce(Moment moment) {
        server.rolling(3).restart();
        Party party = new Party(server);
        List<Phone> players =
                Ward.PARTY.stream().map(party.seats::get).map(Phone::new).toList();
        Phone gm = new Phone(party.gmSeat);
        List<Phone> phones = Copy.with(players, gm);

        int moves = 0;
        while (gm.steady.log.stream()
                .noneMatch(line -> line.path("type").asText().equals("ritualEnded"))) {
            String action = MOVES.stream()
                    .filter(move -> gm.listed(move).isPresent())
                    .findFirst()
                    .orElseThrow();
            Phone mover = players.stream()
                    .filter(phone -> phone.listed(action).isPresent())
                    .findFirst()
                    .orElseThrow();
            long seq = gm.steady.seq();
            play(moment, phones, mover, "k" + moves++, mover.listed(action).orElseThrow());
            phones.forEach(Phone::agrees);
            assertThat(gm.steady.seq()).isEqualTo(seq + 1);
        }
        assertThat(moves).isGreaterThan(8);
    }

    private static void play(Moment moment, List<Phone> phones, Phone mover, String id, JsonNode command) {
        Consumer<Moment> reach =
                now -> phones.stream().filter(phone -> now == moment).forEach(Phone::cut);
        reach.accept(Moment.BEFORE_THE_COMMAND);
        mover.socket.post(id, command);
        reach.accept(Moment.WITH_THE_COMMAND_ON_ITS_WAY);
        if (moment == Moment.WITH_THE_UPDATE_UNREAD) {
            mover.steady.answer(id);
        }
        reach.accept(Moment.WITH_THE_UPDATE_UNREAD);
        if (moment == Moment.WITH_THE_COMMAND_ON_ITS_WAY || moment == Moment.WITH_THE_UPDATE_UNREAD) {
            mover.socket.post(id, command);
        }
        assertThat(mover.socket.answer(id).path("type").asText()).isIn("update", "duplicate");
        phones.forEach(phone -> phone.socket.catchUp());
        reach.accept(Moment.AFTER_THE_UPDATE);
    }
}
