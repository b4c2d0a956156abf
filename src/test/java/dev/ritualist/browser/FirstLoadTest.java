package dev.ritualist.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Request;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FirstLoadTest extends AtTheTable {
    @Test
    void reachingTheTableTakesAtMost150KilobytesAndNoOtherHost() {
        gm();
        Tab tab = device(360, 680);
        List<String> asked = new ArrayList<>();
        List<Request> loaded = new ArrayList<>();
        tab.page().onRequest(request -> asked.add(request.url()));
        tab.page().onRequestFinished(loaded::add);
        open(tab, "#join=" + session.invite())
                .fill("Your name", "Ari")
                .tap("Join the table")
                .sees("Who will you be?");

        assertThat(asked).allMatch(address -> address.startsWith(url(""))).contains(url("sf1e/system.js"));
        int bytes = List.copyOf(loaded).stream()
                .mapToInt(request -> request.sizes().responseBodySize)
                .sum();
        assertThat(bytes).isBetween(20_000, 150_000);
    }
}
