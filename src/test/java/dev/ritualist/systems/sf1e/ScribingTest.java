package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.systems.sf1e.downtime.BeginDowntime;
import dev.ritualist.systems.sf1e.downtime.PracticeRitual;
import dev.ritualist.systems.sf1e.downtime.ScribeSpell;
import dev.ritualist.systems.sf1e.downtime.WithdrawPlan;
import dev.ritualist.systems.sf1e.gm.GiveCredits;
import dev.ritualist.systems.sf1e.magic.Career;
import dev.ritualist.systems.sf1e.magic.Known;
import dev.ritualist.systems.sf1e.magic.SpellSource;
import dev.ritualist.systems.sf1e.spell.GiveSpellSource;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScribingTest extends AmongCasters {
    private static final Known HASTE = new Known("Haste", 3);

    ScribingTest() {
        becomes(lia, "technomancer", 4, 14, spells("Identify 1"));
        lia.sheet.skill("mysticism", 8, 4);
        lia.sheet.credits = 500;
    }

    @Test
    void aPassAddsTheSpellForItsPriceEvenAboveTheCastableLevel() {
        withA(SpellSource.Kind.GEM, "haste");
        scribes("haste", d20(11));
        assertThat(checks()).containsExactly("19 vs 19");
        assertThat(book()).contains(HASTE);
        assertThat(lia.now().credits()).isEqualTo(200);
        assertThat(lia.now().magic().sources()).isEmpty();
        assertThat(caster().freeSpells()).isEqualTo(10);
        assertThat(hours()).isEqualTo(24);
    }

    @Test
    void aMissCostsOnlyTheGemAndLocksTheSpellUntilTheNextLevel() {
        withA(SpellSource.Kind.GEM, "haste");
        scribes("haste", d20(10));
        assertThat(book()).doesNotContain(HASTE);
        assertThat(lia.now().credits()).isEqualTo(500);
        refused("no-source", () -> scribes("haste"));
        gm(new GiveSpellSource("lia", "haste", null, SpellSource.Kind.TUTOR));
        refused("locked", () -> scribes("haste"));
        lia.sheet.level++;
        edit(lia, magic -> magic);
        scribes("haste", d20(11));
        assertThat(book()).contains(HASTE);
    }

    @Test
    void creditsAndTheClassListAreCheckedFirst() {
        withA(SpellSource.Kind.GEM, "true-seeing");
        gm(new GiveSpellSource("lia", "command", null, SpellSource.Kind.BOOK));
        gm(new GiveSpellSource("lia", "energy-ray", null, SpellSource.Kind.BOOK));
        refused("cannot-pay", () -> scribes("true-seeing"));
        refused("wrong-class", () -> scribes("command"));
        refused("no-source", () -> scribes("energy-ray"));
        assertThat(lia.offered(ScribeSpell.class)).isEmpty();
    }

    @Test
    void aCompanionsBookIsUsedBeforeAGem() {
        becomes(ari, "mystic", 7, 14, List.of(HASTE));
        withA(SpellSource.Kind.GEM, "haste");
        scribes("haste", d20(11));
        assertThat(table.log(GM)).anyMatch(line -> line.contains("from Ari's spellbook"));
        assertThat(lia.now().magic().sources()).hasSize(1);
    }

    @Test
    void aCompanionWhoKnowsTheSpellGivesTheirDayToIt() {
        becomes(
                ari,
                14,
                Map.of(
                        "mystic",
                        new Career(7, List.of(HASTE), List.of(), List.of(), true, List.of(), List.of(), false, null)));
        withA(SpellSource.Kind.GEM, "slow");
        ari.sends(new PracticeRitual("ari", WARD, null, true));
        refused("busy", () -> scribes("haste"));
        ari.sends(new WithdrawPlan("ari"));
        scribes("haste", d20(11));
        assertThat(table.log(GM)).contains("Lia and Ari spend 1 day of downtime.");
    }

    @Test
    void aPlanThatCanNoLongerBePaidForFallsThroughAndCostsNothing() {
        withA(SpellSource.Kind.GEM, "haste");
        lia.sends(new ScribeSpell("lia", "haste", null, null, null, true));
        gm(new GiveCredits("lia", -300));
        refused("no-plan", () -> gm(new BeginDowntime(null)));
        ari.sends(new PracticeRitual("ari", WARD, null, false));
        assertThat(table.log(GM))
                .contains("Lia can no longer scribe Haste (3rd-level) from a spell gem, and spends nothing.");
        assertThat(lia.now().magic().sources()).hasSize(1);
        assertThat(game().plans()).isEmpty();
    }

    private void withA(SpellSource.Kind kind, String spell) {
        gather();
        houseRule("preparedCasting", true);
        gm(new GiveSpellSource("lia", spell, null, kind));
    }

    private void scribes(String spell, int... d20) {
        lia.sends(new ScribeSpell("lia", spell, null, null, null, false), d20);
    }
}
