package dev.ritualist.imports;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Refused;
import java.util.List;

/** A character, spell or ritual that Ritualist exported. */
final class OwnExport implements Format<JsonNode> {
    private static final int VERSION = 1;

    private record Export(String format, int version, String system, Item.Kind kind, ObjectNode value) {}

    @Override
    public boolean recognises(JsonNode file) {
        return file.path("format").asText().matches("ritualist(-session)?");
    }

    @Override
    public Imported read(JsonNode file, Hints hints) {
        if (file.path("format").asText().equals("ritualist-session")) {
            throw new Refused(
                    "whole-session", "That is a whole session. The host can open it from the list of sessions.");
        }
        if (file.path("version").asInt() > VERSION) {
            throw Imports.unreadable("That comes from a newer Ritualist. Upgrade this one to read it.");
        }
        Export export = Json.read(file, Export.class);
        return Imported.of("Ritualist", export.system(), new Item(export.kind(), export.value(), List.of()));
    }
}
