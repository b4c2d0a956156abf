package dev.ritualist.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.exc.StreamReadException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Refused;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A file's bytes as JSON documents, or else as text. */
final class Upload {
    /** A list's bracket alone could begin a line of BBCode or Markdown. */
    private static final Pattern JSON = Pattern.compile("[\\s\\x{FEFF}]*+(\\{|\\[\\s*+([{\\]]|$))");

    private static final ObjectReader ONE_OF_MANY =
            Json.PLAIN.reader().without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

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
        text = read.flip().toString().replace("\uFEFF", "");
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
        try (JsonParser parser = Json.PLAIN.createParser(text)) {
            while (parser.nextToken() != null) {
                JsonNode next = ONE_OF_MANY.readTree(parser);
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
