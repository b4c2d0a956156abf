package dev.ritualist.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Request;
import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FirstLoadTest extends AtTheTable {
    @Test
    void reachingTheTableTakesSevenRequestsOfAtMost150KilobytesAndNoOtherHost() {
        gm();
        Tab tab = device(360, 680);
        List<String> asked = new ArrayList<>();
        List<Request> loaded = new ArrayList<>();
        tab.page().onRequest(request -> asked.add(request.url()));
        tab.page().onRequestFinished(loaded::add);
        open(tab, "#join=" + session.invite()).fill("Your name", "Ari");
        tab.page().waitForCondition(() -> asked.containsAll(List.of(url("games.js"), url("api/systems"))));
        tab.tap("Join the table").sees("Who will you be?");

        assertThat(asked)
                .filteredOn(address -> !address.matches(".*/(health|icon.svg)"))
                .allMatch(address -> address.startsWith(url("")))
                .hasSize(7);
        int bytes = List.copyOf(loaded).stream()
                .mapToInt(request -> request.sizes().responseBodySize)
                .sum();
        assertThat(bytes).isBetween(20_000, 150_000);
    }

    @Test
    void theFormNeedsNoGameAndAGameThatDidNotLoadKeepsTheSeat() {
        session = server.open(Map.of());
        Tab tab = device(360, 680);
        tab.page().route(url("games.js"), Route::abort);
        open(tab, "#join=" + session.invite())
                .fill("Your name", "Ari")
                .tap("Join the table")
                .sees("The game did not load");

        tab.page().unrouteAll();
        tab.tap("Reload").sees("Who will you be?");
    }
}
