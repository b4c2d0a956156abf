package dev.ritualist.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file's bytes as JSON documents, or else as text. */
final class Upload {
    /** A list's bracket alone could begin a line of BBCode or Markdown. */
    private static final Pattern JSON = Pattern.compile("(?:\\s*+//.*+){0,20}\\s*+(\\{|\\[\\s*+([{\\]]|$))");

    /** As a chat or a forum wraps it. */
    private static final Pattern FENCED = Pattern.compile("(?s)\\s*+```(?:json)?(\\s*+[{\\[].*)```\\s*+");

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

    private final String text;

    Upload(byte[] bytes) {
        ByteBuffer unread = ByteBuffer.wrap(bytes);
        CharBuffer read = CharBuffer.allocate(bytes.length);
        if (UTF_8.newDecoder().decode(unread, read, false).isError()) {
            throw Imports.unreadable("That is not UTF-8 text. Export it as JSON, or save it again as UTF-8.");
        }
        if (unread.hasRemaining()) {
            throw cutOff();
        }
        String whole = read.flip().toString().replace("\uFEFF", "");
        Matcher fenced = FENCED.matcher(whole);
        text = fenced.matches() ? fenced.group(1) : whole;
        if (text.isBlank()) {
            throw Imports.unreadable("That is empty.");
        }
    }

    String text() {
        return text;
    }

    boolean isJson() {
        return JSON.matcher(text).lookingAt();
    }

    /** One object, a list of them, or one after another as in a Foundry pack. */
    List<JsonNode> documents() {
        List<JsonNode> documents = new ArrayList<>();
        try (JsonParser parser = READER.createParser(text)) {
            while (parser.nextToken() != null) {
                JsonNode next = READER.readTree(parser);
                (next.isArray() ? next : List.of(next)).forEach(documents::add);
            }
            return documents;
        } catch (StreamReadException e) {
            throw broken(e.getLocation());
        } catch (IOException e) {
            throw Imports.unreadable("That JSON is nested too deeply, or has a value too long, to be an export.");
        }
    }

    private static Refused cutOff() {
        return new Refused("cut-off", "That is cut off before its end. Export it again, or copy all of it.");
    }

    /** The parser stops at the end, or at the start of what is left of a word such as "false". */
    private Refused broken(JsonLocation at) {
        int offset = (int) Math.max(0, Math.min(text.length(), at.getCharOffset()));
        return text.substring(offset).strip().matches("[\\w.+-]{0,5}")
                ? cutOff()
                : Imports.unreadable(
                        "That is not valid JSON at line " + at.getLineNr() + ", column " + at.getColumnNr() + ".");
    }
}
