package dev.ritualist.bots;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Policy;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.table.BotManners;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A headless player. It finds itself a character, and then plays whatever its seat has, from its choices. */
public final class Bot implements Client.Listener {
    private final Systems systems;
    private final Temperament temperament;
    private boolean cast;

    public Bot(Systems systems) {
        this(systems, Temperament.BOLD);
    }

    public Bot(Systems systems, Temperament temperament) {
        this.temperament = temperament;
        this.systems = systems;
    }

    @Override
    public void changed(Client client, JsonNode events) {
        if (client.isAwaitingAnswer()) {
            return;
        }
        JsonNode view = client.view();
        Codec codec = systems.codec(view.path("session").path("system").asText());
        // Once it has had a character, losing it is the GM's wish.
        cast |= !view.path("seat/" + client.seat()).path("characters").isEmpty();
        SocketGlance glance = new SocketGlance(view, codec);
        Policy policy = codec.system().strategist(temperament).orElseGet(codec.system()::bot);
        Optional<?> command = cast
                ? BotManners.choose(policy, client.seat(), glance).map(glance::command)
                : Optional.of(findCharacter(view, codec));
        command.ifPresent(client::submit);
    }

    /** The last that is free, since a party's first is the one that a person would want. */
    private static Map<String, Object> findCharacter(JsonNode view, Codec codec) {
        Deque<String> free = new ArrayDeque<>();
        List<String> names = new ArrayList<>();
        for (Map.Entry<String, JsonNode> part : view.properties()) {
            if (part.getKey().startsWith("character/")) {
                free.add(part.getKey().substring("character/".length()));
                names.add(part.getValue().path("name").asText());
            }
        }
        for (Map.Entry<String, JsonNode> part : view.properties()) {
            if (part.getKey().startsWith("seat/")) {
                part.getValue().path("characters").forEach(id -> free.remove(id.asText()));
            }
        }
        if (!free.isEmpty()) {
            return Map.of("action", "takeCharacter", "character", free.getLast());
        }
        ObjectNode sheet = Json.object(
                codec.write(codec.system().manual().nextReadyMade(names)).getBytes(UTF_8));
        return Map.of("action", "addCharacter", "character", sheet.without("id"));
    }
}
