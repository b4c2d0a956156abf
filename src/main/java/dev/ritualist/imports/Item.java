package dev.ritualist.imports;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** One character, spell or ritual. Its value is what {@code addCharacter}, {@code addSpell} or {@code addRitual} takes. */
public record Item(Kind kind, ObjectNode value, List<Note> notes) {
    public enum Kind {
        CHARACTER,
        SPELL,
        RITUAL
    }

    public String name() {
        return value.path("name").asText("Unnamed");
    }
}
