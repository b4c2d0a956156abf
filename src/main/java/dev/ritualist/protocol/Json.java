package dev.ritualist.protocol;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.deser.std.FromStringDeserializer;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.fasterxml.jackson.databind.type.LogicalType;
import dev.ritualist.dice.Dice;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Terse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plain records as JSON, strictly: what is not nullable is required, and nothing is guessed. */
public final class Json {
    static final int DEEPEST = 64;

    /** Two bytes of JSON can cost eighty in memory, so a file is held to the number of values that a real one has. */
    private static final StreamReadConstraints BOUNDS = StreamReadConstraints.builder()
            .maxNestingDepth(DEEPEST)
            .maxTokenCount(Heap.LARGEST_FILE / 6)
            .build();

    /** For whatever belongs to no game system. */
    public static final ObjectMapper PLAIN = mapper().build();

    private static final ObjectReader PIECES = PLAIN.reader().without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private interface FieldReader {
        void read(String name, JsonParser value) throws IOException;
    }

    private Json() {}

    static JsonMapper.Builder mapper() {
        return JsonMapper.builder(
                        JsonFactory.builder().streamReadConstraints(BOUNDS).build())
                .annotationIntrospector(new RequiredUnlessNullable())
                .addMixIn(Dice.class, DiceAsText.class)
                .enumNamingStrategy(EnumNamingStrategies.LowerCamelCaseStrategy.INSTANCE)
                // Records are read by their fields, since reflection generates a class for each accessor that it calls.
                .visibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY)
                .visibility(PropertyAccessor.GETTER, JsonAutoDetect.Visibility.NONE)
                .visibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
                .defaultPropertyInclusion(
                        JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS, MapperFeature.USE_GETTERS_AS_SETTERS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .enable(
                        DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                        DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .withCoercionConfig(
                        LogicalType.Textual,
                        text -> Stream.of(
                                        CoercionInputShape.Integer,
                                        CoercionInputShape.Float,
                                        CoercionInputShape.Boolean)
                                .forEach(shape -> text.setCoercion(shape, CoercionAction.Fail)));
    }

    /** Reads a JSON object that someone sent, or throws {@link Refused} with the cause. */
    public static ObjectNode object(byte[] json) {
        try {
            return object(PLAIN.readTree(json));
        } catch (IOException e) {
            throw Misreading.of(e);
        }
    }

    /** Reads it without one field, whose tree would take too much memory. {@link #forEachIn} gives that. */
    public static ObjectNode objectWithout(String field, byte[] json) {
        ObjectNode rest = PLAIN.createObjectNode();
        forEachField(json, (name, in) -> {
            if (name.equals(field)) {
                in.skipChildren();
            } else {
                rest.set(name, PIECES.readTree(in));
            }
        });
        return rest;
    }

    /** The items of an object's list, one at a time. There are none if that field is no list. */
    public static void forEachIn(String field, byte[] json, Consumer<JsonNode> each) {
        forEachField(json, (name, in) -> {
            if (name.equals(field) && in.isExpectedStartArrayToken()) {
                while (in.nextToken() != JsonToken.END_ARRAY) {
                    each.accept(PIECES.readTree(in));
                }
            } else {
                in.skipChildren();
            }
        });
    }

    private static void forEachField(byte[] json, FieldReader reader) {
        try (JsonParser in = PLAIN.createParser(json)) {
            if (in.nextToken() != JsonToken.START_OBJECT) {
                throw notAnObject();
            }
            for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
                in.nextToken();
                reader.read(name, in);
            }
            if (in.nextToken() != null) {
                throw new JsonParseException(in, "There is more after its end.");
            }
        } catch (IOException e) {
            throw Misreading.of(e);
        }
    }

    private static Refused notAnObject() {
        return new Refused("invalid", "That must be a JSON object.");
    }

    static ObjectNode object(JsonNode json) {
        if (json instanceof ObjectNode object) {
            return object;
        }
        throw notAnObject();
    }

    /** Binds what someone sent, or throws {@link Refused} with the cause. */
    public static <T> T read(JsonNode json, Class<T> type) {
        return read(PLAIN.readerFor(type), json);
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // The reader knows the type.
    static <T> T read(ObjectReader reader, JsonNode json) {
        try {
            return reader.readValue(json);
        } catch (IOException e) {
            throw Misreading.of(e);
        }
    }

    public static String write(Object value) {
        return write(PLAIN, value);
    }

    static String write(ObjectMapper mapper, Object value) {
        try {
            return mapper.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    @JsonSerialize(using = ToStringSerializer.class)
    @JsonDeserialize(using = DiceReader.class)
    private interface DiceAsText {}

    private static final class DiceReader extends FromStringDeserializer<Dice> {
        DiceReader() {
            super(Dice.class);
        }

        @Override
        protected Dice _deserialize(String text, DeserializationContext context) {
            return Dice.parse(text);
        }
    }

    private static final class RequiredUnlessNullable extends JacksonAnnotationIntrospector {
        @Override
        public JsonInclude.Value findPropertyInclusion(Annotated member) {
            return member.hasAnnotation(Terse.class)
                    ? JsonInclude.Value.construct(JsonInclude.Include.NON_DEFAULT, JsonInclude.Include.ALWAYS)
                    : super.findPropertyInclusion(member);
        }

        @Override
        public JsonSetter.Value findSetterInfo(Annotated member) {
            if (member instanceof AnnotatedParameter parameter
                    && parameter.getDeclaringClass().isRecord()) {
                RecordComponent component = parameter.getDeclaringClass().getRecordComponents()[parameter.getIndex()];
                if (component.isAnnotationPresent(OrEmpty.class)) {
                    return JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL);
                }
                boolean optional = component.getType() == boolean.class
                        || component.getAnnotatedType().isAnnotationPresent(Nullable.class);
                return JsonSetter.Value.construct(optional ? Nulls.SET : Nulls.FAIL, Nulls.FAIL);
            }
            return super.findSetterInfo(member);
        }
    }
}
