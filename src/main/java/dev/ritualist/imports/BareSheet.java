package dev.ritualist.imports;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Refused;
import java.util.List;

/** A sheet as {@code addCharacter} takes it. It names no game, so it is for the one that it fits. */
record BareSheet(Systems systems) implements Format<JsonNode> {
    @Override
    public boolean recognises(JsonNode file) {
        return file.has("name") && !file.has("type") && !file.has("system");
    }

    @Override
    public Imported read(JsonNode file, Hints hints) {
        List<String> fitting =
                systems.ids().stream().filter(id -> fits(file, id)).toList();
        String wanted = hints.system();
        String system = wanted != null && (fitting.isEmpty() || fitting.contains(wanted))
                ? wanted
                : fitting.stream()
                        .findFirst()
                        .orElseThrow(() -> Imports.unreadable("That has a name, but is no game's character sheet."));
        bind(file, system);
        return Imported.of("Ritualist sheet", system, new Item(Item.Kind.CHARACTER, (ObjectNode) file, List.of()));
    }

    private boolean fits(JsonNode file, String system) {
        try {
            bind(file, system);
            return true;
        } catch (Refused misfit) {
            return false;
        }
    }

    private void bind(JsonNode file, String system) {
        Json.read(file, systems.system(system).vocabulary().sheet());
    }
}
