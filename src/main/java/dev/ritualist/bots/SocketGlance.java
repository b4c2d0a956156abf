package dev.ritualist.bots;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Json;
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
    public Player playerOf(String character) {
        return view.propertyStream()
                .filter(part -> part.getKey().startsWith("seat/"))
                .map(part -> codec.received(part.getValue(), View.SeatPart.class))
                .filter(seat -> seat.bot() && seat.characters().contains(character))
                .map(seat -> seat.hosted() ? Player.HOSTED_BOT : Player.BOT)
                .findFirst()
                .orElse(Player.PERSON);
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

    /** A choice's command, for the window in which these choices were listed. */
    JsonNode command(Choice choice) {
        ObjectNode command =
                (ObjectNode) Json.object(codec.write(choice).getBytes(UTF_8)).path("command");
        return command.set("window", view.at("/choices/0/command/window"));
    }
}
