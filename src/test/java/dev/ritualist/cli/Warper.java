package dev.ritualist.cli;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.dice.Dice;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Sheet;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Seeded damage to JSON that knows the record behind it, and so also fills in what nobody would think to send. */
final class Warper {
    private static final List<Object> NUMBERS = List.of(
            0,
            1,
            1,
            2,
            2,
            3,
            4,
            6,
            7,
            10,
            11,
            20,
            21,
            100,
            1000,
            100_000,
            -1,
            -50,
            Integer.MAX_VALUE,
            Integer.MIN_VALUE,
            1L << 40,
            Long.MAX_VALUE,
            Long.MIN_VALUE);
    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "\0",
            "\ud800",
            "-",
            "🜁",
            "İß",
            "%s%n",
            "$1\\",
            "a/b",
            "1d6",
            "0d0",
            "100d1000",
            "1/0",
            "9".repeat(30),
            "x".repeat(300));

    private final Random random;
    private final Class<?> sheet;
    private final List<String> words = new ArrayList<>(TEXTS);

    Warper(Random random, Class<?> sheet) {
        this.random = random;
        this.sheet = sheet;
    }

    /** Ids and names get further than nonsense does. */
    void learn(JsonNode json) {
        if (json.isTextual() && json.asText().length() < 30 && !words.contains(json.asText())) {
            words.add(json.asText());
        }
        json.forEach(this::learn);
    }

    <T> T pick(List<T> some) {
        return some.get(random.nextInt(some.size()));
    }

    JsonNode warp(JsonNode json, Class<?> type) {
        return warp(json.deepCopy(), Json.PLAIN.constructType(type));
    }

    JsonNode invent(Class<?> type) {
        return invent(Json.PLAIN.constructType(type), 0);
    }

    private JsonNode warp(JsonNode json, JavaType type) {
        List<RecordComponent> fields = fields(type);
        if (json instanceof ObjectNode object && !fields.isEmpty()) {
            RecordComponent field = pick(fields);
            JsonNode old = object.path(field.getName());
            return random.nextInt(8) == 0
                    ? object.without(field.getName())
                    : object.set(
                            field.getName(), old.isMissingNode() ? invent(typeOf(field), 3) : warp(old, typeOf(field)));
        }
        if (json instanceof ArrayNode list && !list.isEmpty() && type.isContainerType() && random.nextInt(4) > 0) {
            int index = random.nextInt(list.size());
            list.insert(
                    index,
                    warp(
                            random.nextInt(4) == 0 ? list.get(index).deepCopy() : list.remove(index),
                            type.getContentType()));
            return list;
        }
        if (json instanceof ObjectNode map && !map.isEmpty() && type.isContainerType() && random.nextInt(4) > 0) {
            Map.Entry<String, JsonNode> entry = pick(List.copyOf(map.properties()));
            return map.set(
                    random.nextInt(4) == 0 ? word() : entry.getKey(),
                    warp(entry.getValue().deepCopy(), type.getContentType()));
        }
        return invent(type, 3);
    }

    private JsonNode invent(JavaType type, int depth) {
        Class<?> kind = type.getRawClass();
        if (random.nextInt(60) == 0 || kind == Object.class) {
            return Json.PLAIN.valueToTree(
                    pick(Arrays.asList(null, true, 1.5, 1e308, List.of(), Map.of(), word(), pick(NUMBERS))));
        }
        if (type.isContainerType()) {
            ArrayNode list = Json.PLAIN.createArrayNode();
            ObjectNode map = Json.PLAIN.createObjectNode();
            for (int left = depth > 0 ? random.nextInt(3) : 0; left > 0; left--) {
                JsonNode item = invent(type.getContentType(), depth - 1);
                list.add(item);
                map.set(word(), item);
            }
            return type.isMapLikeType() ? map : list;
        }
        if (kind != Dice.class && (kind.isRecord() || kind == Sheet.class)) {
            ObjectNode object = Json.PLAIN.createObjectNode();
            fields(type).stream()
                    .filter(field -> isRequired(field) || (depth > 0 && random.nextInt(4) == 0))
                    .forEach(field -> object.set(field.getName(), invent(typeOf(field), depth - 1)));
            return object;
        }
        return Json.PLAIN.valueToTree(
                switch (kind.getSimpleName()) {
                    case "String" -> word();
                    case "Dice" -> pick(List.of("1d4", "0d6", "1d1", "100d1000", "d0"));
                    case "boolean", "Boolean" -> random.nextBoolean();
                    default -> pick(kind.isEnum() ? List.of((Object[]) kind.getEnumConstants()) : NUMBERS);
                });
    }

    private String word() {
        return pick(random.nextInt(3) == 0 ? TEXTS : words);
    }

    private List<RecordComponent> fields(JavaType type) {
        Class<?> kind = type.hasRawClass(Sheet.class) ? sheet : type.getRawClass();
        return kind.isRecord() ? List.of(kind.getRecordComponents()) : List.of();
    }

    private static boolean isRequired(RecordComponent field) {
        return !field.getAnnotatedType().isAnnotationPresent(Nullable.class)
                && !field.isAnnotationPresent(OrEmpty.class);
    }

    private static JavaType typeOf(RecordComponent field) {
        return Json.PLAIN.constructType(field.getGenericType());
    }
}
