package dev.ritualist.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.deque.html.axecore.results.AxeResults;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import dev.ritualist.cli.TestServer;
import dev.ritualist.dice.FixedDice;
import dev.ritualist.protocol.Admitted;
import io.vertx.core.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A server with fixed dice, and browsers to sit at it. Any script error or breach of the page's policy fails the test. */
abstract class AtTheTable {
    /** Skill DC 16, and a miss at Gather Power deals 4d12. */
    static final String TEST_WARD = """
            Test Ward - Level 2
            Script: Gather Power (Mysticism; fire damage, retry), Sacrifice (1 Resolve Point), Release Power (Mysticism; failure)
            Assistants: any
            Round Length: 1 hour""";

    private static final int PATIENCE_MS = 15_000;

    @RegisterExtension
    final TestServer server = new TestServer();

    final FixedDice dice = server.dice;

    private final List<BrowserContext> browsers = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    Admitted session;

    @AfterEach
    void leave() {
        browsers.forEach(BrowserContext::close);
        assertThat(faults).isEmpty();
    }

    /** Has axe look at the screen. The themes differ only in colour, so the second needs only the rules about colour. */
    void audit(Tab tab) {
        Page page = tab.page();
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        note(new AxeBuilder(page).setLegacyMode(true).analyze());
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.LIGHT));
        note(new AxeBuilder(page)
                .setLegacyMode(true)
                .withRules(List.of("color-contrast", "link-in-text-block"))
                .analyze());
    }

    private void note(AxeResults results) {
        assertThat(results.getPasses()).as("the rules that axe ran").isNotEmpty();
        results.getViolations()
                .forEach(rule -> rule.getNodes()
                        .forEach(node ->
                                faults.add(rule.getId() + ": " + node.getHtml() + " " + node.getFailureSummary())));
    }

    String url(String fragment) {
        return server.url() + fragment;
    }

    /** A browser of its own, on a blank page. */
    Tab device(int width, int height) {
        BrowserContext browser = Chromium.BROWSER.newContext(new Browser.NewContextOptions()
                .setViewportSize(width, height)
                .setReducedMotion(ReducedMotion.REDUCE)
                .setIgnoreHTTPSErrors(true));
        browser.setDefaultTimeout(PATIENCE_MS);
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
        browser.onWebError(error -> faults.add(error.error()));
        browser.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                faults.add(message.text());
            }
        });
        browsers.add(browser);
        return new Tab(browser.newPage());
    }

    Tab phone(String fragment) {
        return open(device(360, 680), fragment);
    }

    Tab laptop(String fragment) {
        return open(device(1280, 800), fragment);
    }

    Tab open(Tab tab, String fragment) {
        tab.page().navigate(url(fragment));
        return tab;
    }

    /** The GM's laptop at a new session, where the GM plays Lia, who has learned Test Ward. */
    Tab gm() {
        Tab gm = device(1280, 800);
        session = server.open(Map.of("name", "Friday"));
        open(gm, "#seat=" + session.token()).sees("Friday");
        gm.submit(
                JsonObject.of("action", "addRitual", "text", TEST_WARD).encode(),
                addCharacter("Lia", 10, session.seat(), JsonObject.of("test-ward", JsonObject.of("learned", 2))));
        return gm;
    }

    /** Seats a player in this tab, with a character of the same name who has +8 in Mysticism. */
    Tab player(String name, Tab tab) {
        Admitted seat = server.join(session, name);
        open(tab, "#seat=" + seat.token()).sees("Friday");
        tab.submit(addCharacter(name, 8, seat.seat(), JsonObject.of()));
        return tab;
    }

    Tab player(String name) {
        return player(name, device(360, 680));
    }

    static String begin(String... assistants) {
        return JsonObject.of(
                        "action",
                        "beginRitual",
                        "ritual",
                        "test-ward",
                        "leader",
                        "lia",
                        "assistants",
                        List.of(assistants))
                .encode();
    }

    static String act(String actor, String action) {
        return JsonObject.of("action", action, "actor", actor).encode();
    }

    static String say(String text) {
        return JsonObject.of("action", "say", "text", text).encode();
    }

    private static String addCharacter(String name, int mysticism, String seat, JsonObject rituals) {
        JsonObject sheet = JsonObject.of(
                "name",
                name,
                "level",
                5,
                "skills",
                JsonObject.of("mysticism", JsonObject.of("bonus", mysticism, "ranks", 5)),
                "stamina",
                JsonObject.of("max", 30),
                "hp",
                JsonObject.of("max", 30),
                "rituals",
                rituals);
        return JsonObject.of("action", "addCharacter", "seat", seat, "character", sheet)
                .encode();
    }
}
