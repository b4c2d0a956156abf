package dev.ritualist.bots;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.protocol.Codec;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Glance;
import dev.ritualist.rules.Settings;
import dev.ritualist.table.Choices;
import dev.ritualist.table.View;
import java.util.List;
import java.util.Optional;

/** A seat's view as it came over the socket, for a policy to read. */
final class SocketGlance implements Glance {
    private final JsonNode view;
    private final Codec codec;
    private final List<Choice> choices;

    SocketGlance(JsonNode view, Codec codec) {
        this.view = view;
        this.codec = codec;
        this.choices = List.of(codec.received(view.path("choices"), Choice[].class));
    }

    @Override
    public List<Choice> choices(String character) {
        return Choices.of(character, choices);
    }

    @Override
    public Settings settings() {
        return new Settings(
                part("session", View.SessionPart.class).orElseThrow().settings());
    }

    @Override
    public <T> Optional<T> part(String name, Class<T> type) {
        return Optional.ofNullable(view.get(name)).map(part -> codec.received(part, type));
    }

    /** A choice's command exactly as it was listed, window and all. */
    JsonNode command(Choice choice) {
        return view.path("choices").path(choices.indexOf(choice)).path("command");
    }
}
