package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.world.PassTime;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.gm.RestParty;
import dev.ritualist.systems.sf1e.magic.Career;
import dev.ritualist.systems.sf1e.magic.Known;
import dev.ritualist.systems.sf1e.magic.Magic;
import dev.ritualist.systems.sf1e.party.RestKind;
import dev.ritualist.systems.sf1e.spell.AddToSpellbook;
import dev.ritualist.systems.sf1e.spell.CastSpell;
import dev.ritualist.systems.sf1e.spell.PrepareSpells;
import dev.ritualist.systems.sf1e.view.CasterPart;
import dev.ritualist.table.SetupCommand;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreparedCastingTest extends AmongCasters {
    @Test
    void aSpellGoesInASlotOfItsLevelOrHigherAndKeepsItsLevel() {
        preparing(7, BOOK);
        assertThat(slots(CasterPart.Level::slots)).containsExactly(4, 3, 1);
        refused("no-slot", () -> prepares(pick("explosive-blast", 2)));
        refused("no-slot", () -> prepares(pick("explosive-blast", null), pick("identify", 3)));
        refused("unknown-spell", () -> prepares(pick("haste", 3)));
        prepares(pick("identify", 3));
        assertThat(cost("identify", null))
                .extracting(CastSpell.Cost::level, CastSpell.Cost::slot, CastSpell.Cost::dc)
                .containsExactly(1, 3, 13);
    }

    @Test
    void aSpellPreparedTwiceIsCastTwiceAndZeroLevelSpellsNeedNoPreparing() {
        preparing(7, BOOK);
        casts("detect-magic");
        refused("not-prepared", () -> casts("identify"));
        prepares(pick("identify", null), pick("identify", null));
        casts("identify");
        casts("identify");
        refused("not-prepared", () -> casts("identify"));
        lia.rests(RestKind.NIGHT);
        refused("not-prepared", () -> casts("identify"));
    }

    @Test
    void preparingTakesEightHoursRestANewDayAndTheBook() {
        preparing(7, BOOK);
        prepares();
        lia.rests(RestKind.NIGHT);
        assertThat(refused("already-prepared", this::prepares)).endsWith("The next day begins in 16 hours.");
        gm(new PassTime<Game>(16 * GameTime.HOUR));
        prepares();
        gm(new PassTime<Game>(GameTime.DAY));
        IntStream.range(0, 7).forEach(hour -> gm(new RestParty(RestKind.HOUR)));
        refused("not-rested", this::prepares);
        lia.rests(RestKind.NIGHT);
        edit(lia, magic -> new Magic(magic.abilities(), magic.classes(), List.of(), Map.of(), true));
        refused("no-spellbook", this::prepares);
    }

    @Test
    void switchingTheVariantMidDayNeitherLosesSpellsNorReturnsSlots() {
        becomes(lia, "technomancer", 7, 14, BOOK);
        gather();
        casts("identify");
        refused("no-spellbook", this::prepares);
        houseRule("preparedCasting", true);
        assertThat(book()).isEqualTo(BOOK);
        prepares();
        assertThat(slots(level -> level.prepared().size())).containsExactly(3, 3, 1);
        casts("invisibility");
        gm(new SetupCommand.ChangeSettings(Map.of("preparedCasting", false)));
        assertThat(slots(CasterPart.Level::unspent)).containsExactly(4, 3, 2);
        casts("identify");
    }

    @Test
    void aSheetCanKeepTheNormalRules() {
        becomes(
                lia,
                14,
                Map.of(
                        "mystic",
                        new Career(
                                1,
                                spells("Command 1"),
                                List.of(),
                                List.of(1),
                                true,
                                List.of(),
                                List.of(),
                                false,
                                null)));
        gather();
        houseRule("preparedCasting", true);
        casts("command");
        assertThat(slots(CasterPart.Level::slots)).containsExactly(4);
    }

    @Test
    void eachLevelOfAVariableSpellIsItsOwnEntry() {
        becomes(lia, "mystic", 7, 14, spells("Mystic Cure 3"));
        gather();
        houseRule("preparedCasting", true);
        refused("unknown-spell", () -> prepares(new PrepareSpells.Pick("mystic-cure", 1, 1)));
        adds("mystic-cure");
        assertThat(book()).isEqualTo(spells("Mystic Cure 3", "Mystic Cure 1"));
    }

    @ParameterizedTest
    @CsvSource({"1, 5", "4, 11"})
    void theBookStartsWithFiveSpellsAndGainsTwoALevel(int level, int free) {
        preparing(level, spells("Detect Magic 0"));
        assertThat(caster().freeSpells()).isEqualTo(free);
        IntStream.range(0, free)
                .forEach(spell -> lia.sends(
                        lia.offered(AddToSpellbook.class).orElseThrow().command()));
        assertThat(book()).hasSize(1 + free);
        assertThat(lia.now().credits()).isEqualTo(5_000);
        assertThat(lia.offered(AddToSpellbook.class)).isEmpty();
    }

    @Test
    void aFreeSpellIsOfTheClassAndOfALevelThatWasCastableWhenItCame() {
        preparing(4, List.of());
        refused("wrong-class", () -> adds("command"));
        refused("beyond-reach", () -> adds("haste"));
        refused("invalid", () -> adds("energy-ray"));
        adds("invisibility");
        refused("no-need", () -> adds("invisibility"));
        adds("fog-cloud");
        refused("no-free-spells", () -> adds("see-invisibility"));
        adds("grease");
    }

    private void preparing(int level, List<Known> book) {
        becomes(lia, "technomancer", level, 14, book);
        gather();
        houseRule("preparedCasting", true);
    }

    private static PrepareSpells.Pick pick(String spell, Integer slot) {
        return new PrepareSpells.Pick(spell, null, slot);
    }

    private void prepares(PrepareSpells.Pick... picks) {
        lia.sends(new PrepareSpells("lia", picks.length == 0 ? null : List.of(picks), null));
    }

    private void adds(String spell) {
        lia.sends(new AddToSpellbook("lia", spell, null, null));
    }
}
