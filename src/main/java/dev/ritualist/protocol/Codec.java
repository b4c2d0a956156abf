package dev.ritualist.protocol;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.rules.Action;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Happening;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Sheet;
import dev.ritualist.rules.Vocabulary;
import dev.ritualist.rules.Words;
import dev.ritualist.table.Choices;
import dev.ritualist.table.Game;
import dev.ritualist.table.Log;
import dev.ritualist.table.Submission;
import dev.ritualist.table.TableCommand;
import dev.ritualist.table.TableEvent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One game system's JSON, for the wire and for the journal. */
public final class Codec {
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "action")
    private interface AnyAction {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "@type")
    private interface AnyHappening {}

    /** What any command may carry, unless it has a field of that name itself. */
    private record Envelope(
            @Nullable String actor,
            @Nullable Long window,
            @Nullable List<Integer> faces,
            boolean secret) {}

    @SuppressWarnings("ThreadLocalUsage") // There is one codec for each system, for as long as the program runs.
    private final ThreadLocal<Pen> pens = new ThreadLocal<>();

    private final GameSystem<?> system;
    private final ObjectMapper mapper;
    private final ObjectReader envelopeReader;
    private final ObjectReader actionReader;

    /** For each action, the envelope's fields that are not the command's own. */
    private final Map<String, List<String>> envelopes = new HashMap<>();

    public Codec(GameSystem<?> system) {
        this.system = system;
        Vocabulary vocabulary = system.vocabulary();
        Map<String, Class<?>> commands = byName(TableCommand.SENT, vocabulary.commands());
        commands.forEach((name, type) -> envelopes.put(
                name,
                fields(Envelope.class)
                        .filter(field -> fields(type).noneMatch(field::equals))
                        .toList()));
        mapper = Json.mapper()
                .addMixIn(Action.class, AnyAction.class)
                .addMixIn(Happening.class, AnyHappening.class)
                .registerSubtypes(named(commands))
                .registerSubtypes(named(byName(TableEvent.STORED, vocabulary.events())))
                .addModule(module(system))
                .build();
        envelopeReader = mapper.readerFor(Envelope.class);
        actionReader = mapper.readerFor(Action.class);
    }

    public GameSystem<?> system() {
        return system;
    }

    /** Sets up the readers of all that a journal can hold, which would otherwise be done while a session opens. */
    public void prepare() {
        Vocabulary.records(TableEvent.STORED).forEach(mapper::readerFor);
        Vocabulary.records(system.vocabulary().events()).forEach(mapper::readerFor);
    }

    /** Reads a client's {@code command}, or throws {@link Refused} with the cause. */
    public Submission submission(JsonNode json) {
        String action = Json.object(json).path("action").asText();
        List<String> carried = envelopes.get(action);
        if (carried == null) {
            throw new Refused(
                    "invalid",
                    action.isEmpty()
                            ? "A command needs an \"action\"."
                            : "There is no action " + Words.quote(action) + ".");
        }
        // With the action first, Jackson need not hold the other fields back until it knows the type.
        ObjectNode command = mapper.createObjectNode().put("action", action);
        ObjectNode outer = mapper.createObjectNode();
        json.forEachEntry((field, value) -> (carried.contains(field) ? outer : command).set(field, value));
        Envelope envelope = Json.read(envelopeReader, outer);
        return new Submission(Json.read(actionReader, command), envelope.window(), envelope.faces(), envelope.secret());
    }

    /** Binds what someone sent, or throws {@link Refused} with the cause. */
    public <T> T read(JsonNode json, Class<T> type) {
        return Json.read(mapper.readerFor(type), Json.object(json));
    }

    public String write(Object value) {
        return Json.write(mapper, value);
    }

    /** A list or an object without its brackets, to be joined to others. */
    public byte[] members(Object value) {
        return pen().write(value, 1, 1);
    }

    /** An update up to the end of its view, which is left open for more parts. */
    public byte[] opening(ServerMessage.Update update) {
        return pen().write(update, 0, 2);
    }

    /** Reads what this project wrote to the journal. */
    public <T> T stored(String json, Class<T> type) {
        try {
            return mapper.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads what a server sent, which may hold fields that this client does not know. */
    public <T> T received(JsonNode json, Class<T> type) {
        try {
            return mapper.readerFor(type)
                    .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .readValue(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Pen pen() {
        Pen pen = pens.get();
        if (pen == null || !pen.isReusable()) {
            pen = new Pen(mapper);
            pens.set(pen);
        }
        return pen;
    }

    private static Stream<String> fields(Class<?> record) {
        return Stream.of(record.getRecordComponents()).map(component -> component.getName());
    }

    /** Throws if two share a name. */
    private static Map<String, Class<?>> byName(List<Class<?>> tables, List<Class<?>> systems) {
        return Stream.concat(Vocabulary.records(tables).stream(), Vocabulary.records(systems).stream())
                .collect(Collectors.toMap(Vocabulary::nameOf, type -> type));
    }

    private static NamedType[] named(Map<String, Class<?>> types) {
        return types.entrySet().stream()
                .map(entry -> new NamedType(entry.getValue(), entry.getKey()))
                .toArray(NamedType[]::new);
    }

    private SimpleModule module(GameSystem<?> system) {
        Vocabulary vocabulary = system.vocabulary();
        return new SimpleModule()
                .addAbstractTypeMapping(Sheet.class, vocabulary.sheet().asSubclass(Sheet.class))
                .addSerializer(Game.class, new JsonSerializer<>() {
                    @Override
                    public void serialize(Game game, JsonGenerator out, SerializerProvider with) throws IOException {
                        with.defaultSerializeValue(game.state(), out);
                    }
                })
                .addDeserializer(Game.class, new JsonDeserializer<>() {
                    @Override
                    public Game deserialize(JsonParser in, DeserializationContext context) throws IOException {
                        return Game.start(system).at(context.readValue(in, vocabulary.game()));
                    }
                })
                .addSerializer(Log.Entry.class, new EntryWriter())
                .addSerializer(Choices.class, new ChoicesWriter());
    }
}
