package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.protocol.Json;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.json.JsonObject;
import io.vertx.json.schema.Draft;
import io.vertx.json.schema.JsonSchema;
import io.vertx.json.schema.JsonSchemaOptions;
import io.vertx.json.schema.OutputFormat;
import io.vertx.json.schema.OutputUnit;
import io.vertx.json.schema.Validator;
import java.nio.file.Path;

/** The published schemas, for checking real traffic against. */
final class Schemas {
    static final Validator CLIENT = message("clientMessage");
    static final Validator SERVER = message("serverMessage");

    private Schemas() {}

    static ObjectNode file(String name) {
        return Json.object(Terminal.read(Path.of("docs/schema", name)));
    }

    static Validator validator(JsonNode schema) {
        return Validator.create(
                JsonSchema.of(new JsonObject(schema.toString())),
                new JsonSchemaOptions()
                        .setDraft(Draft.DRAFT202012)
                        .setBaseUri("app://schema")
                        .setOutputFormat(OutputFormat.Basic));
    }

    static OutputUnit check(Validator validator, Object json) {
        return validator.validate(Buffer.buffer(json.toString()).toJsonValue());
    }

    static void assertValid(Validator validator, Object json) {
        OutputUnit result = check(validator, json);
        assertThat(result.getValid()).as(() -> json + "\n" + result.getErrors()).isTrue();
    }

    /** Checks a socket's first messages in each direction. */
    static void assertFollowed(TestSocket socket, int messages) {
        socket.said.stream().limit(messages).forEach(message -> assertValid(CLIENT, message));
        socket.heard.stream().limit(messages).forEach(message -> assertValid(SERVER, message));
    }

    private static Validator message(String kind) {
        ObjectNode schema = file("messages.json").put("$ref", "#/$defs/" + kind);
        schema.remove("anyOf");
        return validator(schema);
    }
}
