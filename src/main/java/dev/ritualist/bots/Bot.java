package dev.ritualist.bots;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Policy;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.table.BotManners;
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
                : Optional.of(Map.of("action", "takeCharacter"));
        command.ifPresent(client::submit);
    }
}
