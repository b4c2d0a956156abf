package dev.ritualist.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LogTest extends AtTheTable {
    private static final String MARKUP = "<img src=x><b>&amp;";

    @Test
    void markupInNamesAndTalkStaysText() {
        Tab gm = gm();
        player(MARKUP).tap("Log").fill("Message", MARKUP).tap("Send");
        assertThat(gm.page().locator(".line.talk")).hasText(MARKUP + " " + MARKUP);
        assertThat(gm.ritualist(MARKUP)).isVisible();
        assertThat(gm.page().locator("img")).hasCount(0);
    }

    @Test
    void aSecretRollIsSeenOnlyOnceItIsRevealed() {
        Tab gm = gm();
        Tab ari = player("Ari").tap("Log");
        dice.willShow(17);
        gm.tap("Roll dice").flip("Roll in secret").tap("Roll");
        assertThat(ari.lines("rolls in secret")).not().containsText("17");
        gm.tap("Reveal");
        ari.sees("d20 (17)");
    }

    @Test
    void rewindingToALineStrikesOutWhatFollowedButNotTheTalk() {
        Tab gm = gm();
        dice.willShow(20);
        gm.submit(begin(), act("lia", "gatherPower"), say("Wait!"));
        gm.sees("Step 2 of 3").lines("Round 1").getByLabel("Rewind to here").click();
        gm.tap("Rewind to here").hasNoDialog().sees("Step 1 of 3");
        assertThat(gm.lines("d20 (20)")).containsText("taken back");
        assertThat(gm.lines("Wait!")).not().containsText("taken back");
    }

    @Test
    void aLongLogScrollsBackToItsStartAndDrawsOnlyAPartOfItself() {
        Tab gm = gm();
        gm.submit(IntStream.rangeClosed(1, 320)
                .mapToObj(line -> say("Line " + line + "."))
                .toArray(String[]::new));
        gm.reload().sees("Line 320.").page().waitForFunction("""
                () => {
                  const log = document.querySelector(".log");
                  log.scrollTop = 0;
                  return log.textContent.includes("Line 1.");
                }""");
        assertThat(gm.lines().count()).isLessThanOrEqualTo(150);
        gm.tap("Back to the latest");
        assertThat(gm.lines("Line 320.")).isInViewport();
    }
}
