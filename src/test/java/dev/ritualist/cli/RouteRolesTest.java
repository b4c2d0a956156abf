package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.protocol.Admitted;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Every route, asked by everyone, about one guest's session on a server in open mode. */
class RouteRolesTest {
    private static final String SECRET_NAME = "Our Own Table";

    /** The other player sits at another guest's table, and the other GM runs it. Their 200s are about their own. */
    private static final String ROLES = "stranger removed otherPlayer otherGm spectator player host gm";

    private static final String ROUTES = """
            GET /health                     | 200 200 200 200 200 200 200 200 |
            GET /api/systems                | 200 200 200 200 200 200 200 200 |
            GET /api/open-mode              | 200 200 200 200 200 200 200 200 |
            POST /api/host                  | 401 401 401 401 401 401 201 401 | {'code':'BEARER'}
            POST /api/join                  | 404 404 404 404 404 404 404 404 | {'invite':'BEARER','name':'Eve'}
            POST /api/sessions              | 201 401 401 401 401 401 201 401 | {'system':'sf1e'}
            POST /api/sessions/import       | 401 401 401 401 401 401 400 401 | {}
            GET /api/sessions               | 401 401 401 401 401 401 200 401 |
            POST /api/sessions/{id}/seat    | 401 401 401 401 401 401 201 401 |
            PATCH /api/sessions/{id}        | 401 401 401 401 401 401 204 401 | {'name':'Renamed'}
            DELETE /api/sessions/{id}       | 401 401 401 401 401 401 204 401 |
            GET /api/shelf/{system}         | 401 401 401 401 401 401 200 401 |
            DELETE /api/shelf/{system}/{id} | 401 401 401 401 401 401 204 401 |
            POST /api/seats/{seat}/link     | 401 401 403 201 403 403 401 201 |
            GET /api/lease                  | 401 401 200 200 200 200 401 200 |
            DELETE /api/lease               | 401 401 403 204 403 403 401 204 |
            GET /api/address                | 401 401 200 200 200 200 401 200 |
            POST /api/qr                    | 401 401 200 200 200 200 401 200 | {'text':'x'}
            POST /api/import                | 401 401 200 200 200 200 401 200 | {'format':'ritualist','version':1,'system':'sf1e','kind':'character','value':{'name':'Eve'}}
            GET /api/rolls                  | 401 401 200 200 200 200 401 200 |
            GET /api/export                 | 401 401 403 200 403 403 401 200 |
            GET /api/log/{format}           | 401 401 200 200 200 200 401 200 |
            POST /api/forecast              | 401 401 400 400 400 400 401 400 | {}
            POST /api/advice                | 401 401 404 404 403 403 401 400 | {'character':'lia'}
            """;

    @RegisterExtension
    final TestServer server = new TestServer().with("openMode", Map.of("enabled", true, "sessionsPerAddress", 100));

    static List<String[]> routes() {
        return ROUTES.lines().map(line -> line.split(" *\\| *", 3)).toList();
    }

    private Admitted guest(String name) {
        return server.ask("POST /api/sessions", "", Map.of("system", "sf1e", "name", name))
                .seat();
    }

    @Test
    void noRouteIsLeftOut() {
        assertThat(routes()).extracting(route -> route[0]).containsExactlyInAnyOrderElementsOf(OpenApiTest.described());
    }

    @Test
    void eachRoleGetsWhatItMayAndNoOutsiderSeesOrChangesAnything() {
        assertThat(routes())
                .allSatisfy(route -> assertThat(askAll(route[0], route[2]))
                        .as("%s as %s", route[0], ROLES)
                        .isEqualTo(route[1]));
    }

    private String askAll(String route, String body) {
        Admitted gm = guest(SECRET_NAME);
        Admitted other = guest("Elsewhere");
        TestSocket table = server.connect(gm);
        Map<String, String> bearers = Map.of(
                "stranger", "",
                "player", server.join(gm, "Ari").token(),
                "removed", server.join(gm, "Gone").token(),
                "spectator",
                        server.remote()
                                .join(table.view().at("/invites/spectators").asText(), "", false)
                                .token(),
                "otherPlayer", server.join(other, "Bo").token(),
                "otherGm", other.token(),
                "host", TestServer.HOST_KEY,
                "gm", gm.token());
        table.does("{'action':'addCharacter','character':{'name':'Lia'}}");
        long seq = table.does("{'action':'removeSeat','seat':'s3'}").path("seq").asLong();
        String request = route.replace("{id}", gm.session())
                .replace("{system}", "sf1e")
                .replace("{seat}", "s2")
                .replace("{format}", "text");
        StringJoiner statuses = new StringJoiner(" ");
        for (String role : ROLES.split(" ", -1)) {
            if (role.equals("host")) {
                assertThat(table.catchUp().seq()).as(route).isEqualTo(seq);
            }
            Reply reply = server.ask(
                    request, bearers.get(role), body.replace('\'', '"').replace("BEARER", bearers.get(role)));
            if (role.matches("stranger|removed|other.*")) {
                assertThat(reply.text())
                        .as("%s as %s", route, role)
                        .doesNotContain(SECRET_NAME, gm.session(), gm.invite());
            }
            statuses.add("" + reply.status());
        }
        table.drop();
        return statuses.toString();
    }
}
