package dev.ritualist.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.ritualist.cli.TestServer;
import dev.ritualist.cli.TestSocket;
import dev.ritualist.protocol.Admitted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The page's policy would stop a script, so this looks for the elements themselves. */
class MarkupTest extends AtTheTable {
    private static final String MARKUP = "\"><img class=hit src=x onerror=hit>";

    private static void staysText(Tab tab, String words) {
        tab.sees(words);
        PlaywrightAssertions.assertThat(tab.page().locator(".hit")).hasCount(0);
    }

    private static void everyPanel(Tab tab) {
        for (Locator panel : tab.page().locator("nav.tabs button").all()) {
            panel.click();
            PlaywrightAssertions.assertThat(panel).hasAttribute("aria-current", "true");
            PlaywrightAssertions.assertThat(tab.page().locator(".hit")).hasCount(0);
        }
    }

    @Test
    void inNamesTalkAndImportedFiles() {
        session = server.open(Map.of("name", "Night" + MARKUP));
        Tab gm = laptop("#seat=" + session.token());
        staysText(gm, "Night" + MARKUP);
        dice.willShow(4);
        Admitted seat = server.join(session, "Ari" + MARKUP);
        TestSocket player = server.connect(seat);
        player.does(Map.of("action", "say", "text", "Talk" + MARKUP + " [a](javascript:alert(1))"));
        player.does(Map.of("action", "rollDice", "dice", "d6", "label", "Roll" + MARKUP));
        player.does(Map.of(
                "action", "addCharacter", "character", Map.of("name", "Lia" + MARKUP, "about", "About" + MARKUP)));
        Stream.of("Ari", "Talk", "Roll", "Lia").forEach(word -> staysText(gm, word + MARKUP));
        PlaywrightAssertions.assertThat(gm.page().locator("a[href^=javascript]"))
                .hasCount(0);

        gm.tap("Rituals", "Import")
                .fill(
                        "Or paste an export or a stat block",
                        TEST_WARD.replace("Test Ward", "Ward" + MARKUP) + "\nDescription: Prose" + MARKUP);
        staysText(gm.tap("Read it").sees("Nothing has changed yet"), "Prose" + MARKUP);
        staysText(gm.tap("Add the ritual").hasNoDialog(), "Ward" + MARKUP);
        everyPanel(gm);
        open(gm, "#host=" + TestServer.HOST_KEY).sees("Your sessions");
        staysText(gm, "Night" + MARKUP);
    }

    /** Whatever a later change draws, it has no way to make elements out of text. */
    @Test
    void noScriptOfThePageParsesText() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("web"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".js") && !file.startsWith("web/node_modules")))
                    .isNotEmpty()
                    .allSatisfy(
                            file -> assertThat(file)
                                    .content()
                                    .doesNotContainPattern(
                                            "(?i)innerHTML|outerHTML|insertAdjacentHTML|document\\.write|DOMParser|createContextualFragment|srcdoc|\\beval\\("));
        }
    }

    @Test
    void noSecretIsInAnAddressOrAReferrerOrStaysInTheAddressBar() {
        session = server.open(Map.of("name", "Friday"));
        Tab tab = device(1280, 800);
        List<Request> requests = new ArrayList<>();
        List<String> addresses = new ArrayList<>();
        tab.page().onRequest(requests::add);
        tab.page().onWebSocket(socket -> addresses.add(socket.url()));
        open(tab, "#seat=" + session.token()).sees("Friday").tap("Invite").sees(session.invite());
        addresses.add(tab.page().url());
        open(tab, "#join=" + session.invite())
                .fill("Your name", "Ari")
                .tap("Join the table")
                .sees("Who will you be?");
        addresses.add(tab.page().url());
        requests.forEach(request -> addresses.add(request.url().replaceFirst("#.*", "")));
        assertThat(addresses).anyMatch(address -> address.endsWith("/api/join"));
        assertThat(addresses.toString()).doesNotContain(session.token(), session.invite(), "#", "?");
        assertThat(requests)
                .allSatisfy(request -> assertThat(request.headers().getOrDefault("referer", ""))
                        .isEmpty());
    }
}
