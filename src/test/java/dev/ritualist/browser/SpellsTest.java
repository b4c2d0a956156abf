package dev.ritualist.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import org.junit.jupiter.api.Test;

class SpellsTest extends AtTheTable {
    @Test
    void aPlayerBecomesACasterPreparesAndCasts() {
        Tab gm = gm();
        Tab ari = player("Ari");
        ari.tap("Party", "Ari", "Edit the sheet").unfold("Spellcasting");
        ari.field("Add a casting class").selectOption("Technomancer");
        audit(ari.tap("Add spell").fill("Spell", "Overheat"));
        ari.tap("Save").sees("Technomancer 5").closesDialog();

        gm.submit("{\"action\":\"changeSettings\",\"settings\":{\"preparedCasting\":true}}");
        audit(ari.tap("Spells", "Prepare spells").sees("2nd-level slots"));
        audit(ari.tap("Prepare these").hasNoDialog());
        audit(ari.tap("Overheat").sees("A 1st-level slot").sees("2d8 fire damage"));
        dice.willShow(3, 4);
        ari.tap("Cast Overheat").hasNoDialog();
        gm.sees("Ari casts Overheat");
        assertThat(ari.page().getByLabel("Slots left 3 of 4")).isVisible();
    }

    @Test
    void theGmWritesASpellAndBeginsThePlannedDowntime() {
        Tab gm = gm();
        Tab ari = player("Ari");
        audit(gm.tap("Spells", "Write a spell")
                .fill("Name", "Star Lance")
                .fill("Dice", "2d6")
                .sees("2d6 damage"));
        gm.tap("Add the spell").hasNoDialog();
        ari.sees("Star Lance is in the library");

        audit(gm.tap("Downtime and rest").sees("Teach a ritual"));
        audit(gm.tap("Teach a ritual").flip("Wait").sees("Lia will teach Test Ward at level 2 to Ari"));
        gm.tap("Make it my plan").hasNoDialog();
        audit(ari.sees("Planned downtime"));
        dice.willShow(6);
        gm.tap("Begin the downtime").tap("Log").sees("Ari has learned Test Ward at level 2");
    }
}
