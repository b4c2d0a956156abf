package dev.ritualist.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import dev.ritualist.cli.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class StoryTest extends AtTheTable {
    private static Path download(Tab tab, String button) {
        return tab.page().waitForDownload(() -> tab.tap(button)).path();
    }

    @Test
    void aFinishedRitualIsReplayedExportedAndOpenedAgain() throws IOException {
        Tab gm = gm();
        Tab ari = player("Ari");
        dice.willShow(17, 6, 20);
        gm.submit(begin("ari"), "{\"action\":\"note\",\"text\":\"PLOTTED\"}");
        gm.submit(
                act("ari", "harmonize"),
                act("lia", "gatherPower"),
                act("lia", "sacrifice"),
                act("lia", "releasePower"));

        audit(ari.tap("Replay it").sees("Step 1 of 3").tap("Next").sees("+2 harmony"));
        ari.tap("Next").sees("Step 2 of 3").closesDialog();
        audit(ari.tap("Table", "Your dice").unfold("Check that they are fair").sees("shows 17.0"));

        audit(gm.tap("Table", "Export the log"));
        assertThat(gm.field("The log, to copy")).hasValue(Pattern.compile("Test Ward is complete"));
        Assertions.assertThat(Files.readString(download(gm, "Save as a file")))
                .contains("**Ari harmonizes**")
                .doesNotContain("PLOTTED");
        assertThat(gm.flip("Include my notes").field("The log, to copy")).hasValue(Pattern.compile("PLOTTED"));
        Path file = download(gm.closesDialog(), "Save the session as a file");

        Tab host = laptop("#host=" + TestServer.HOST_KEY);
        host.page().waitForFileChooser(() -> host.tap("Open a file")).setFiles(file);
        host.sees("This session was opened from a file.").sees("Test Ward is complete.");
    }
}
