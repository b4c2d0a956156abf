package dev.ritualist.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.SelectOption;
import dev.ritualist.protocol.Admitted;
import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A GM on a laptop and a player on the smallest phone. */
class SecondEditionTest extends AtTheTable {
    @Test
    void starfinderCastsFromSlotsAndThenHoldsARitual() {
        Tab gm = gm("sf2e", false, """
                {"name":"Oda","level":5,"money":500,"skills":{"arcana":{"bonus":14}}}""");
        Tab ari = seat("Ari");
        ari.tap("Enter your own character").fill("Name", "Ari").fill("Level", "5");
        pick(ari, "Casts as", "Witchwarper");
        pick(ari, "Add a spell", "Fireball (spell 3)");
        audit(ari.tap("Add skill").fill("Skill", "Crafting").fill("Total", "10"));
        ari.tap("Add to the party").hasNoDialog();
        gm.tap("Add a quick target")
                .fill("Name", "Drone")
                .tap("Add a quick target")
                .hasNoDialog();

        // Reading is free, and the cost comes before the cast.
        int lines = gm.lines("Drone").count();
        ari.tap("Fireball").sees("20-foot burst");
        audit(ari.tap("Cast…").sees("2 actions · rank 3 slot (3 left)"));
        ari.closesDialog();
        has(ari, "3rd slots 3 of 3");
        assertThat(gm.lines("Drone")).hasCount(lines);
        dice.willShow(1, 1, 1, 1, 1, 1, 1);
        ari.tap("Fireball", "Cast…", "Cast Fireball").hasNoDialog();
        has(ari, "3rd slots 2 of 3");
        assertThat(gm.lines("Drone takes 12 fire damage")).isVisible();

        gm.tap("Begin a ritual", "Write a ritual").fill("Name", "Test Ward").fill("Rank", "3");
        audit(gm.fill("Casting time", "2").fill("Credits", "60").sees("60 credits"));
        gm.tap("Add the ritual", "Test Ward");
        pick(gm, "Primary caster", "Oda");
        audit(gm.sees("Arcana, DC 27"));
        gm.front().locator(".unmet button").first().click();
        assertThat(gm.front().locator(".unmet")).hasCount(0);
        gm.tap("Begin Test Ward", "Spend the day")
                .sees("Who keeps it going")
                .tap("Spend the day")
                .sees("Day 2 of 2")
                .tap("Spend the day");

        // The critical success gives +2, without which 25 would fail.
        dice.willShow(20, 11);
        ari.sees("Ari is suggested");
        assertThat(move(ari, "Secondary check")).containsText("45%");
        move(ari, "Secondary check").press("Enter");
        gm.sees("+2 from the circle");
        move(gm, "Primary check").click();
        for (Tab tab : List.of(gm, ari)) {
            tab.sees("Test Ward ends in success").sees("Oda: 60 credits").sees("Critical success");
        }
        audit(ari);
        assertThat(dice.unused()).isEmpty();
    }

    @Test
    void aRitualsOutcomeStaysWhileBotsPrepareTheirSpells() {
        server.rolling(1).restart();
        Tab gm = laptop("#seat="
                + server.open(Map.of("system", "sf2e", "sample", true, "bots", true))
                        .token());
        String day = """
                {"action":"spendDay","actor":"nix"}""";
        gm.sees("Spend the day");
        gm.submit(day, day, day);
        assertThat(gm.lines("makes a secondary check")).hasCount(2);
        move(gm, "Primary check").click();

        assertThat(gm.lines("daily preparations").first()).isVisible();
        assertThat(gm.front().locator(".outcome")).containsText("Consecrate ends in");
    }

    @Test
    void pathfinderFillsASpellWithPointsOverTwoRoundsAndAnAllyRaisesIt() {
        Tab gm = gm("pf2e", true, wizard("Oda", 9));
        Tab ari = seat("Ari");
        ari.submit(add(wizard("Ari", 5)));
        gm.submit("""
                {"action":"addTarget","name":"Ogre","level":7,"hp":100,"reflex":0}""", """
                {"action":"startEncounter","order":["ari","oda","Ogre"]}""");
        has(ari, "Actions left 3 of 3");
        BoundingBox endTurn = place(ari, "End turn");

        ari.tap("Cast a spell", "Begin Fireball").sees("left open").tap("Begin Fireball");
        audit(ari.sees("1 of 3").sees("or it is lost"));
        assertThat(ari.button("Complete")).isDisabled();
        assertThat(place(ari, "End turn")).usingRecursiveComparison().isEqualTo(endTurn);
        ari.tap("Hold", "1").sees("1 action · 1 spell point");
        ari.tap("Hold").sees("2 of 3").tap("End turn");
        has(ari, "Personal 6 of 8");

        gm.tap("Aid casting", "3").sees("3 spell points").tap("Aid casting").sees("5 points");
        audit(gm.sees("aided by Oda"));
        gm.tap("End turn").sees("Ogre’s turn").tap("End turn");
        ari.sees("Round 2").tap("Complete").sees("Ogre").tap("Complete");

        // Ari alone could cast it at rank 3. At Oda's limit of 5 it is 10d6.
        dice.willShow(2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2);
        gm.sees("Who will raise the limit?").tap("Raise the limit");
        assertThat(gm.lines("Fireball (arcane, rank 5)")).isVisible();
        has(gm, "HP 60 of 100");
        assertThat(dice.unused()).isEmpty();
    }

    @Test
    void aSorcererCountersAFoeAndKeepsUpWhatIsRunning() {
        Tab gm = gm("pf2e", false, wizard("Oda", 1));
        Tab ari = seat("Ari");
        ari.submit(add("""
                {"name":"Ari","level":5,"feats":["counterspell"],"skills":{"arcana":{"bonus":10}},"casting":[
                  {"name":"Sorcerer","kind":"spontaneous","casterClass":"sorcerer","tradition":"arcane",
                   "spells":[{"spell":"fear"},{"spell":"light"},{"spell":"summon-animal"}]}]}"""));
        gm.submit("""
                {"action":"addTarget","name":"Mage","level":3,"spellDc":15}""", """
                {"action":"addTarget","name":"Owl","level":1,"master":"ari"}""", """
                {"action":"creatureCasts","creature":"Mage","spell":"illusory-object"}""", """
                {"action":"castSpell","actor":"ari","spell":"light"}""", """
                {"action":"castSpell","actor":"ari","spell":"summon-animal","words":"Wolf"}""", """
                {"action":"startEncounter","order":["Mage","ari"]}""");

        pick(gm.tap("Foe casts"), "Spell", "Fear");
        audit(gm.sees("rank 1 slot (2 left)"));
        gm.tap("Cast Fear");
        dice.willShow(10, 10, 10);
        ari.sees("Who will counter it?").tap("Counterspell");
        assertThat(gm.lines("Ari counters Fear")).isVisible();

        gm.tap("End turn");
        audit(ari.sees("Ends this turn unless sustained"));
        ari.tap("Sustain")
                .sees("Ari sustains")
                .tap("Command Owl")
                .sees("Owl is commanded")
                .tap("Disbelieve");
        gm.sees("Does it still conceal").tap("It conceals").tap("End the encounter");
        ari.sees("still conceals from Ari")
                .tap("Dismiss Light")
                .sees("Ari dismisses Light")
                .tap("Identify");
        assertThat(gm.lines("Ari recognizes Illusory Object")).isVisible();
        assertThat(dice.unused()).isEmpty();
    }

    @Test
    void aLongCastSetsATriggerAndARitualSurvivesAMissedDay() {
        Tab gm = gm("pf2e", false, """
                {"name":"Oda","level":5,"money":20,"rituals":["vigil"]}""");
        Tab ari = seat("Ari");
        ari.submit(add(wizard("Ari", 1)
                .replace("fireball", "alarm")
                .replace("\"level\"", "\"money\":50,\"skills\":{\"crafting\":{\"bonus\":9}},\"level\"")));
        ari.tap("Alarm", "Cast…", "Begin Alarm")
                .sees("A long cast")
                .tap("Complete")
                .fill("Trigger", "the door opens")
                .tap("Complete");
        gm.tap("Set off Alarm").sees("the door opens").tap("Set off Alarm").hasNoDialog();
        assertThat(gm.lines("sets off Alarm")).isVisible();

        gm.submit("""
                {"action":"addRitual","ritual":{"name":"Vigil","rank":1,"seconds":90000,"secondaryCasters":1,"cost":{"base":50},
                 "primary":{},"secondary":[{"skills":[{"skill":"crafting"},{"skill":"nature"}]}]}}""", """
                {"action":"beginRitual","ritual":"vigil","primary":"oda","secondaries":["ari"]}""");
        ari.sees("30 gold pieces short")
                .tap("Pledge a share")
                .fill("Gold pieces", "40")
                .sees("40 gold pieces of 50")
                .tap("Pledge a share");
        ari.sees("Ari: 40 gold pieces")
                .tap("Miss the day")
                .sees("The ritual is aborted")
                .tap("Miss the day");
        gm.sees("Ari has missed a day")
                .tap("Let the ritual go on")
                .sees("Day 1 of 2")
                .submit("""
                {"action":"spendDay","actor":"oda"}""", """
                {"action":"spendDay","actor":"oda"}""");
        pick(ari.tap("Secondary check"), "Skill", "Nature +0");
        dice.willShow(16);
        ari.sees("Nature +0 vs DC 16 · 25% chance").tap("Secondary check");
        gm.sees("Nature, DC 16");
        assertThat(dice.unused()).isEmpty();
    }

    private Tab gm(String system, boolean spellPoints, String sheet) {
        session =
                server.open(Map.of("system", system, "name", "Friday", "settings", Map.of("spellPoints", spellPoints)));
        Tab gm = laptop("#seat=" + session.token()).sees("Friday");
        gm.submit(add(sheet));
        return gm;
    }

    private Tab seat(String name) {
        Admitted seat = server.join(session, name);
        return open(device(320, 640), "#seat=" + seat.token()).sees("Friday");
    }

    private static String wizard(String name, int level) {
        return """
                {"name":"%s","level":%d,"casting":[
                  {"name":"Wizard","kind":"prepared","casterClass":"wizard","tradition":"arcane","spells":[{"spell":"fireball"}]}]}""".formatted(name, level);
    }

    private static String add(String sheet) {
        return JsonObject.of("action", "addCharacter", "character", new JsonObject(sheet))
                .encode();
    }

    private static void pick(Tab tab, String label, String option) {
        tab.field(label).selectOption(new SelectOption().setLabel(option));
    }

    private static void has(Tab tab, String gauge) {
        assertThat(tab.page().getByLabel(gauge).first()).isVisible();
    }

    /** A large button, once it can be pressed. */
    private static Locator move(Tab tab, String label) {
        Locator move = tab.page().locator(".move-button").filter(new Locator.FilterOptions().setHasText(label));
        assertThat(move).isEnabled();
        return move;
    }

    private static BoundingBox place(Tab tab, String label) {
        return move(tab, label).boundingBox();
    }
}
