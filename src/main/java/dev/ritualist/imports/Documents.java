package dev.ritualist.imports;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.exc.StreamReadException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NumericNode;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Refused;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** JSON as people upload it. */
final class Documents {
    /** Forgives what an edit by hand leaves, and reads 2.0 as 2. */
    private static final ObjectReader READER = Json.PLAIN
            .reader(new JsonNodeFactory() {
                @Override
                public NumericNode numberNode(double number) {
                    return number == (int) number ? numberNode((int) number) : super.numberNode(number);
                }
            })
            .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .withFeatures(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS);

    private Documents() {}

    /** One object, a list of them, or one after another as in a Foundry pack. */
    static List<JsonNode> in(String text) {
        List<JsonNode> documents = new ArrayList<>();
        try (JsonParser parser = READER.createParser(text)) {
            while (parser.nextToken() != null) {
                JsonNode next = READER.readTree(parser);
                (next.isArray() ? next : List.of(next)).forEach(documents::add);
            }
            return documents;
        } catch (StreamReadException e) {
            throw broken(text, e.getLocation());
        } catch (IOException e) {
            throw Imports.unreadable("That JSON is nested too deeply, or has a value too long, to be an export.");
        }
    }

    /** The parser stops at the end, or at the start of what is left of a word such as "false". */
    private static Refused broken(String text, JsonLocation at) {
        int offset = (int) Math.max(0, Math.min(text.length(), at.getCharOffset()));
        return text.substring(offset).strip().matches("[\\w.+-]{0,5}")
                ? Upload.cutOff()
                : Imports.unreadable(
                        "That is not valid JSON at line " + at.getLineNr() + ", column " + at.getColumnNr() + ".");
    }
}
