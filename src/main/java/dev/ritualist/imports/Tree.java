package dev.ritualist.imports;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.ritualist.rules.Words;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Values from other programs' JSON, which keep numbers as text at times. What is missing is null, and never 0. */
public final class Tree {
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,9}");

    private static final Pattern SPACES = Pattern.compile("\\h+");

    private Tree() {}

    public static @Nullable Integer number(JsonNode node) {
        if (node.isNumber()) {
            return node.canConvertToInt() ? node.intValue() : null;
        }
        String text = node.asText().strip();
        return NUMBER.matcher(text).matches() ? Integer.valueOf(text) : null;
    }

    /** On one line, or null if it is blank. */
    public static @Nullable String text(JsonNode node) {
        String text = node.isTextual()
                ? Words.oneLine(node.asText())
                        .transform(line -> SPACES.matcher(line).replaceAll(" "))
                        .strip()
                : "";
        return text.isEmpty() ? null : text;
    }

    /** A name as an id, for comparing. It is empty if there is none. */
    public static String id(JsonNode node) {
        return Words.id(node.asText(""));
    }

    /** The texts in a list. */
    public static List<String> texts(JsonNode list) {
        return list.valueStream().map(Tree::text).filter(Objects::nonNull).toList();
    }

    /** The first of these that is there, since fields move between a program's versions. */
    public static JsonNode first(JsonNode node, String... pointers) {
        for (String pointer : pointers) {
            JsonNode found = node.at(pointer);
            if (!found.isMissingNode() && !found.isNull()) {
                return found;
            }
        }
        return MissingNode.getInstance();
    }
}
