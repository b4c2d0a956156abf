package dev.ritualist.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import dev.ritualist.cli.TestServer;
import org.junit.jupiter.api.Test;

class GameNightTest extends AtTheTable {
    @Test
    void tryItNowIsMidRitualInOneClickAndTheHostCanRenameAndDeleteIt() {
        server.rolling(1).restart();
        Tab host = laptop("#host=" + TestServer.HOST_KEY)
                .tap("Try it now")
                .sees("Step 1 of 4")
                .sees("Your move");
        host.tap("All sessions", "Rename")
                .fill("Name", "Saturday")
                .tap("Rename")
                .hasNoDialog();
        host.tap("Delete Saturday", "Delete the session").sees("Sessions that you start");
    }

    @Test
    void aFriendWhoJoinsTryItNowTakesABotsPlaceWithoutTheGm() {
        server.rolling(1).restart();
        Tab host = laptop("#host=" + TestServer.HOST_KEY).tap("Try it now", "Invite");
        Tab friend = device(360, 680);
        friend.page().navigate(host.field("Link").inputValue());
        friend.fill("Your name", "Dee").tap("Join the table");
        friend.tap("Play ");
        host.closesDialog().sees("Dee plays");
    }

    @Test
    void botsMakeUpTheNumbersFromTheChecklist() {
        server.rolling(1).restart();
        Tab gm = gm().tap("Begin a ritual", "Commune", "Give Lia the script");
        for (int bots = 1; bots <= 3; bots++) {
            assertThat(gm.tap("Add a bot").front().locator(".chip :checked")).hasCount(bots);
        }
        gm.sees("Assistants: 3").tap("Begin Commune").hasNoDialog().sees("Step 1 of 4");
    }

    @Test
    void editingASheetKeepsHarmTakenWhileTheFormWasOpen() {
        Tab gm = gm();
        Tab ari = player("Ari").tap("Ari", "Edit the sheet").fill("Credits", "700");
        gm.tap("GM", "Deal damage").field("Character").selectOption("Ari");
        gm.fill("Damage", "12").tap("Deal damage");
        assertThat(ari.page().getByLabel("Stamina 18 of 30").first()).isAttached();
        ari.tap("Save").sees("700").closesDialog().seesPool("Ari", "Stamina 18 of 30");
    }

    @Test
    void aRitualFromTheShelfReachesAPlayerOnlyWithItsScript() {
        gm();
        Tab host = laptop("#host=" + TestServer.HOST_KEY).tap("New session", "Set the table", "Invite");
        String link = host.field("Link").inputValue();
        Tab ari = phone(link.substring(link.indexOf('#')))
                .fill("Your name", "Ari")
                .tap("Join the table", "Play Brakka", "Rituals");
        host.closesDialog()
                .tap("Rituals", "From my other sessions", "Test Ward")
                .hasNoDialog()
                .tap("Test Ward");
        ari.sees("knows no rituals");
        host.tap("Hand over the script").sees("Character").tap("Hand over");
        ari.sees("Test Ward");
    }
}
