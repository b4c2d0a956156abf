package dev.ritualist.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.sf1e.Sf1e;
import dev.ritualist.systems.sf1e.round.Harmonize;
import dev.ritualist.table.Choices;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class CodecTest {
    private final Codec codec = new Codec(new Sf1e());

    @Test
    void aListedChoiceIsItsRecordWithTheWindowInItsCommand() {
        Choice choice =
                new Choice(new Harmonize("ari"), "Harmonize", 0.55, "+4 \"é\" 🎲", "Much", List.of(Fields.EDGE));
        ObjectNode expected = Json.object(codec.write(choice).getBytes(UTF_8));
        expected.withObjectProperty("command").put("window", 9);
        assertThat(Json.object(codec.members(new Choices(9L, List.of(choice))))).isEqualTo(expected);
    }

    @Test
    void aValueThatFailsHalfwayLeavesNothingInTheNext() {
        assertThatThrownBy(() -> codec.members(List.of("first", Collections.singletonMap(null, "no key"))))
                .isInstanceOf(UncheckedIOException.class);
        assertThat(codec.members(List.of("one", 2))).asString(UTF_8).isEqualTo("\"one\",2");
    }
}
