package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.protocol.Json;
import dev.ritualist.table.Ward;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class OpenApiTest {
    private static final ObjectNode API = Schemas.file("openapi.json");

    @RegisterExtension
    final TestServer server = new TestServer().with("openMode", Map.of("enabled", true));

    private final Set<String> called = new HashSet<>();

    static List<String> described() {
        return API.path("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(method -> method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey()))
                .toList();
    }

    private static void assertFits(JsonNode content, Object json) {
        JsonNode schema = content.path("application/json").path("schema");
        if (schema instanceof ObjectNode own) {
            String whole =
                    own.deepCopy().set("$defs", API.at("/components/schemas")).toString();
            Schemas.assertValid(
                    Schemas.validator(Json.object(
                            whole.replace("#/components/schemas/", "#/$defs/").getBytes(UTF_8))),
                    json);
        }
    }

    /** Makes a call, with these in place of its path's parameters, and checks both bodies against the file. */
    private JsonNode call(String route, String bearer, Object body, String... parameters) {
        called.add(route);
        String[] words = route.split(" ", 2);
        JsonNode operation = API.path("paths").path(words[1]).path(words[0].toLowerCase(Locale.ROOT));
        String path = words[1].substring(1).replaceAll("\\{\\w+}", "%s").formatted((Object[]) parameters);
        JsonNode reply = server.remote().call(words[0], path, bearer, body);
        assertFits(operation.at("/requestBody/content"), Json.write(body));
        assertFits(operation.path("responses").iterator().next().path("content"), reply);
        return reply;
    }

    @Test
    void theFileHasEveryRouteThatTheGatewayHas() throws IOException {
        Pattern route = Pattern.compile("\"((?:GET|POST|PUT|PATCH|DELETE) /[^\"]*)\"");
        Set<String> routes = new HashSet<>();
        try (Stream<Path> sources = Files.list(Path.of("src/main/java/dev/ritualist/gateway"))) {
            for (Path source : sources.toList()) {
                route.matcher(Files.readString(source))
                        .results()
                        .forEach(found -> routes.add(found.group(1).replaceAll(":(\\w+)", "{$1}")));
            }
        }
        assertThat(described()).containsExactlyInAnyOrderElementsOf(routes);
    }

    @Test
    void realCallsFitIt() {
        Party party = new Party(server);
        server.dice.willShow(7);
        party.ari.does(Ward.act("harmonize", "ari"));
        String gm = party.gmSeat.token();
        String host = call("POST /api/host", "", Map.of("code", TestServer.HOST_KEY))
                .path("token")
                .asText();
        call("GET /health", "", "");
        call("GET /api/systems", "", "");
        call("POST /api/join", "", Map.of("invite", party.gmSeat.invite(), "name", "Dee"));
        call("POST /api/seats/{seat}/link", gm, "", "s6");
        call("GET /api/address", gm, "");
        call("POST /api/qr", gm, Map.of("text", "x"));
        call(
                "POST /api/import",
                gm,
                TestSocket.json(
                        "{'format':'ritualist','version':1,'system':'sf1e','kind':'character','value':{'name':'Eve'}}"));
        call("GET /api/rolls", gm, "");
        call("POST /api/forecast", gm, Map.of("help", true));
        call("POST /api/advice", gm, Map.of("character", "bo"));
        call("POST /api/sessions/import", host, call("GET /api/export", gm, ""));
        String session = call("POST /api/sessions", host, Map.of("system", "sf1e"))
                .path("session")
                .asText();
        call("GET /api/open-mode", "", "");
        String guest = call("POST /api/sessions", "", Map.of("system", "sf1e"))
                .path("token")
                .asText();
        call("GET /api/lease", guest, "");
        call("DELETE /api/lease", guest, "");
        call("GET /api/sessions", host, "");
        call("POST /api/sessions/{id}/seat", host, "", session);
        call("PATCH /api/sessions/{id}", host, Map.of("name", "Friday"), session);
        call("DELETE /api/sessions/{id}", host, "", session);
        call("GET /api/shelf/{system}", host, "", "sf1e");
        call("DELETE /api/shelf/{system}/{id}", host, "", "sf1e", "test-ward");
        assertThat(described())
                .filteredOn(route -> !called.contains(route))
                .as("what is not JSON")
                .containsExactly("GET /api/log/{format}");
    }
}
