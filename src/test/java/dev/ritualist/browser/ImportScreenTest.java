package dev.ritualist.browser;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.ritualist.imports.Fixtures;
import dev.ritualist.imports.FoundrySpellsTest;
import dev.ritualist.imports.Reading;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ImportScreenTest extends AtTheTable {
    private static final String PASTE = "Or paste an export or a stat block";

    @Test
    void aRitualWithChecksButNoCastersAsksForThem() {
        session = server.open(Map.of("name", "Friday", "system", "pf2e"));
        Tab gm = laptop("#seat=" + session.token()).tap("Library", "Import");
        audit(gm.sees("drop them here"));
        gm.fill(PASTE, FoundrySpellsTest.RITUAL.replace('\'', '"')).tap("Read it");
        Locator casters = gm.front().getByLabel("no number of secondary casters");
        PlaywrightAssertions.assertThat(casters).isEmpty();
        audit(gm.tap("Add the ritual").sees("To answer"));

        casters.fill("2");
        gm.tap("Add the ritual").hasNoDialog().sees("Added Lantern Vigil");

        String again = FoundrySpellsTest.RITUAL.replace('\'', '"');
        gm.tap("Import")
                .fill(PASTE, again)
                .tap("Read it")
                .sees("already has Lantern Vigil")
                .sees("Replace Lantern Vigil");
        gm.closesDialog().tap("Import");
        gm.fill(
                PASTE,
                Stream.of("Lantern Vigil", "Dusk Watch", "Dusk Watch")
                        .map(name -> name + " Ritual 2\nCast 1 hour\nPrimary Check Arcana (expert)\nA ward.\n")
                        .collect(Collectors.joining("\n")));
        gm.tap("Read it")
                .sees("Replaces the one in the library")
                .sees("Replaces the one above")
                .sees("Add 1 of 3");
    }

    @Test
    void aCharacterIsPreviewedAndAFailureChangesNothing() {
        session = server.open(Map.of("name", "Friday"));
        String file =
                Reading.changed(Fixtures.HEPHAISTOS, "'name':'Zoë Quill',", "").replace('\'', '"');
        Tab zoe = phone("#seat=" + server.join(session, "Zoë").token()).tap("Import from a file");
        zoe.fill(PASTE, file.substring(0, 200)).tap("Read it").sees("cut off");
        zoe.closesDialog().sees("Who will you be?").tap("Import from a file");

        audit(zoe.fill(PASTE, file)
                .tap("Read it")
                .sees("Nothing has changed yet")
                .sees("Skipped"));
        zoe.fill("The file does not give a name.", "Quill")
                .tap("Add the character")
                .hasNoDialog()
                .sees("Added Quill");

        zoe.tap("Party", "Add a character", "Import from a file");
        zoe.fill(PASTE, file.replaceFirst("\\{", "{\"name\":\"Quill\","))
                .tap("Read it", "Update Quill")
                .sees("Updated Quill");
    }
}
