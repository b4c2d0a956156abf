package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Keepsake;
import dev.ritualist.systems.sf1e.gm.RestParty;
import dev.ritualist.systems.sf1e.magic.Career;
import dev.ritualist.systems.sf1e.magic.CastingClass;
import dev.ritualist.systems.sf1e.magic.Known;
import dev.ritualist.systems.sf1e.magic.Magic;
import dev.ritualist.systems.sf1e.magic.Spell;
import dev.ritualist.systems.sf1e.magic.SpellLimits;
import dev.ritualist.systems.sf1e.magic.StarterSpells;
import dev.ritualist.systems.sf1e.party.RestKind;
import dev.ritualist.systems.sf1e.spell.AddSpell;
import dev.ritualist.systems.sf1e.spell.CastSpell;
import dev.ritualist.systems.sf1e.view.CasterPart;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CastSpellTest extends AmongCasters {
    @ParameterizedTest
    @CsvSource({
        "1, 2, 1",
        "2, 2, 1",
        "3, 3, 2",
        "4, 32, 21",
        "5, 42, 31",
        "6, 43, 32",
        "7, 432, 321",
        "8, 442, 331",
        "9, 543, 432",
        "10, 5432, 4321",
        "11, 5442, 4331",
        "12, 5543, 4432",
        "13, 55432, 44321",
        "14, 55442, 44331",
        "15, 55543, 44432",
        "16, 555432, 444321",
        "17, 555442, 444331",
        "18, 555543, 444432",
        "19, 555554, 444443",
        "20, 555555, 444444"
    })
    void slotsFollowTheTables(int level, String normal, String prepared) {
        becomes(lia, "mystic", level, 10, List.of());
        gather();
        assertThat(digits(slots(CasterPart.Level::slots))).isEqualTo(normal);
        houseRule("preparedCasting", true);
        assertThat(digits(slots(CasterPart.Level::slots))).isEqualTo(prepared);
    }

    @ParameterizedTest
    @CsvSource({
        "-1, 000000",
        "1, 100000",
        "2, 110000",
        "3, 111000",
        "4, 111100",
        "5, 211110",
        "6, 221111",
        "7, 222111",
        "8, 222211",
        "9, 322221",
        "10, 332222"
    })
    void aHighAbilityAddsSlots(int modifier, String bonus) {
        becomes(lia, "mystic", 20, 10 + 2 * modifier, List.of());
        gather();
        assertThat(digits(slots(level -> level.slots() - 5))).isEqualTo(bonus);
    }

    @ParameterizedTest
    @CsvSource({"mystic, 12", "technomancer, 13", "precog, 13", "witchwarper, 14"})
    void eachClassCastsWithItsOwnAbility(String casting, int dc) {
        lia.sheet.magic = Magic.of(
                Map.of("dexterity", 20, "wisdom", 12, "intelligence", 14, "charisma", 17),
                Map.of(casting, Career.of(1, spells("Identify 1"), List.of())));
        gather();
        assertThat(cost("identify", null).dc()).isEqualTo(dc);
        assertThat(caster().levels()).hasSize(2);
    }

    @Test
    void aSpellNeedsAScoreOfTenPlusItsLevelAndAClassLevelThatCastsIt() {
        becomes(lia, "technomancer", 7, 12, Copy.with(BOOK, new Known("Dimension Door", 4)));
        gather();
        casts("invisibility");
        assertThat(refused("beyond-reach", () -> casts("explosive-blast")))
                .isEqualTo("A 3rd-level spell needs Intelligence 13, and Lia has 12.");
        assertThat(refused("beyond-reach", () -> casts("dimension-door"))).contains("level 7 technomancer");
        refused("unknown-spell", () -> casts("haste"));
    }

    @Test
    void slotsRunOutFromTheLowestUpAndComeBackWithANightsRest() {
        becomes(lia, "technomancer", 4, 11, BOOK);
        gather();
        IntStream.range(0, 4).forEach(time -> casts("identify"));
        assertThat(slots(CasterPart.Level::unspent)).containsExactly(0, 1);
        assertThat(table.log(GM)).endsWith("Lia casts Identify (1st-level) from a 2nd-level slot.");
        casts("identify");
        refused("no-slot", () -> casts("identify"));
        casts("detect-magic");
        gm(new RestParty(RestKind.HOUR));
        refused("no-slot", () -> casts("identify"));
        lia.rests(RestKind.NIGHT);
        assertThat(slots(CasterPart.Level::unspent)).containsExactly(3, 2);
    }

    @Test
    void aVariableSpellIsKnownAtItsLowerLevelsAndNoSlotHeightensIt() {
        becomes(lia, "mystic", 7, 18, spells("Mystic Cure 2"));
        gather();
        casts("Mystic Cure", 2, null, 1, 2, 3);
        assertThat(lastTotal()).isEqualTo(10);
        casts("mystic-cure", 1, 3, 5);
        assertThat(lastTotal()).isEqualTo(9);
        refused("unknown-spell", () -> casts("mystic-cure", 3, null));
        refused("no-slot", () -> casts("mystic-cure", 2, 1));
        refused("invalid", () -> casts("mystic-cure", 9, null));
    }

    @Test
    void aSpellThatTheLibraryLacksSpendsItsSlotAndRollsOnceTheGmAddsIt() {
        becomes(lia, "mystic", 1, 11, spells("Star Lance 1"));
        gather();
        casts("star-lance");
        assertThat(slots(CasterPart.Level::unspent)).containsExactly(1);
        AddSpell adding = new AddSpell(lance("2d6+1"));
        assertThat(table.preview(GM, adding).preview().detail()).isEqualTo(adding.spell());
        assertThat(table.gm(adding).keepsakes()).extracting(Keepsake::command).containsExactly(adding);
        casts("star-lance", null, null, 3, 4);
        assertThat(lastTotal()).isEqualTo(8);
        assertThat(table.log(GM)).contains("Lia casts Star Lance (1st-level). Reflex half, DC 11.");
    }

    @Test
    void onlyTheGmAddsSpellsAndBadDiceAreNamed() {
        gather();
        refused("forbidden", () -> lia.sends(new AddSpell(lance("2d6"))));
        assertThat(refused("invalid", () -> gm(new AddSpell(lance("lots"))))).contains("lots");
        refused("invalid", () -> gm(new AddSpell(lance("1d6+1d4"))));
    }

    @Test
    void nobodyCastsFromInsideTheCircle() {
        becomes(lia, "technomancer", 7, 14, BOOK);
        at(S2);
        refused("in-circle", () -> casts("identify"));
        lia.leaves();
        assertThat(lia.offered(CastSpell.class)).isPresent();
        casts("identify");
        assertThat(slots(CasterPart.Level::unspent)).containsExactly(4, 4, 2);
    }

    @Test
    void hiddenDcsCoverSpells() {
        becomes(lia, "mystic", 1, 11, spells("Command 1"));
        gather();
        houseRule("hideDcs", true);
        casts("command");
        assertThat(table.log(lia.seat())).endsWith("Lia casts Command (1st-level). Will negates.");
        assertThat(cost("command", null).dc()).isNull();
        assertThat(table.view(lia.seat()).get("caster/lia").toString()).doesNotContainPattern("dc=\\d");
    }

    @Test
    void theStarterSetIsSoundAndFillsANewSpellbookOfEachClass() {
        Collection<Spell> starter = StarterSpells.BY_ID.values();
        assertThat(starter)
                .allSatisfy(spell -> assertThat(SpellLimits.check(spell)).isEmpty());
        assertThat(starter)
                .filteredOn(Spell::scales)
                .extracting(Spell::id)
                .containsExactly("energy-ray", "hazard", "injury-echo", "telekinetic-projectile");
        for (CastingClass casting : CastingClass.ALL) {
            List<Spell> own = starter.stream()
                    .filter(spell -> spell.classes().contains(casting))
                    .toList();
            assertThat(own).filteredOn(spell -> spell.hasLevel(1)).hasSizeGreaterThan(5);
            IntStream.rangeClosed(0, 6).forEach(level -> assertThat(own).anyMatch(spell -> spell.hasLevel(level)));
        }
    }

    @Test
    void classLevelsCannotPassTheCharactersLevel() {
        becomes(lia, "mystic", 7, 14, List.of());
        lia.sheet.level = 6;
        assertThat(refused("invalid", this::gather)).contains("add up to 7");
    }

    private static Spell lance(String dice) {
        return new Spell(
                "Star Lance",
                "",
                List.of(CastingClass.MYSTIC),
                1,
                null,
                "",
                "",
                "",
                "Reflex half",
                List.of(dice),
                "",
                false,
                false,
                "");
    }

    private static String digits(List<Integer> counts) {
        return counts.stream().map(String::valueOf).collect(Collectors.joining());
    }
}
