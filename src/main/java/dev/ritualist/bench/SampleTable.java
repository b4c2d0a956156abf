package dev.ritualist.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.protocol.Json;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A sample session of any game, whose GM makes random choices for everyone. */
final class SampleTable extends Seated {
    private final Random random;
    private String choices = "";

    SampleTable(Load load, Venue venue, String system, long seed) {
        super(load, venue, Map.of("system", system, "sample", true));
        random = new Random(seed);
    }

    @Override
    void read(int seat, String message) {
        if (seat == 0 && message.contains("\"choices\":")) {
            choices = message;
        }
    }

    @Override
    List<Move> moves() {
        JsonNode listed = Json.object(choices.getBytes(UTF_8)).at("/view/choices");
        return List.of(new Move(
                0, listed.path(random.nextInt(listed.size())).path("command").toString()));
    }
}
