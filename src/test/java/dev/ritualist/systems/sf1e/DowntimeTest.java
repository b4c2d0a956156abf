package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.world.AddCondition;
import dev.ritualist.systems.sf1e.downtime.PracticeRitual;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.gm.RestParty;
import dev.ritualist.systems.sf1e.party.RestKind;
import dev.ritualist.systems.sf1e.sheet.CharacterSheet;
import java.util.List;
import org.junit.jupiter.api.Test;

class DowntimeTest extends AtTheTable {
    @Test
    void practiceAidsTheFirstDayLongRound() {
        cyPractisesAndTheRitualBegins();
        cy.preparesTheArea(d20(13));
        assertThat(checks()).containsExactly("21 vs 21");
    }

    @Test
    void practiceHasLapsedByTheSecond() {
        cyPractisesAndTheRitualBegins();
        ari.maintains(d20(8));
        cy.preparesTheArea(d20(13));
        assertThat(checks()).endsWith("20 vs 21");
    }

    @Test
    void practiceNeedsAccessCanBeSharedAndNeverAddsTwice() {
        gather();
        refused("no-access", () -> bo.sends(new PracticeRitual("bo", WARD, null, false)));
        refused("no-access", () -> lia.sends(new PracticeRitual("lia", WARD, List.of("bo"), false)));
        lia.sends(new PracticeRitual("lia", WARD, null, false));
        lia.sends(new PracticeRitual("lia", WARD, List.of("ari"), false));
        assertThat(hours()).isEqualTo(48);
        lia.begins(2, ari);
        ari.harmonizes(d20(5));
        lia.preparesTheArea(d20(5));
        assertThat(checks()).containsExactly("14 vs 15", "16 vs 16");
    }

    @Test
    void tenMinutesAndAResolvePointRestoreStamina() {
        lia.sheet.isAt(0, 10);
        gather();
        lia.rests(RestKind.TEN_MINUTES);
        assertThat(lia.pools()).isEqualTo("20/10");
        assertThat(lia.now().resolve().current()).isEqualTo(2);
        assertThat(game().clock()).isEqualTo(600);
        refused("no-need", () -> lia.rests(RestKind.TEN_MINUTES));
    }

    @Test
    void anHourEasesExhaustion() {
        gather();
        gm(new AddCondition<Game>("lia", "exhausted", null));
        lia.rests(RestKind.HOUR);
        assertThat(lia.conditions()).containsExactly("fatigued");
    }

    @Test
    void aNightRestoresStaminaResolveAndHpByLevelAndEndsOpenEndedConditions() {
        lia.sheet.isAt(0, 10);
        lia.sheet.resolve = new CharacterSheet.PoolEntry(0, 3);
        gather();
        refused("cannot-pay", () -> lia.rests(RestKind.TEN_MINUTES));
        gm(new AddCondition<Game>("lia", "shaken", null));
        gm(new AddCondition<Game>("lia", "sickened", GameTime.DAY));
        gm(new RestParty(null));
        assertThat(lia.pools()).isEqualTo("20/15");
        assertThat(lia.now().resolve().current()).isEqualTo(3);
        assertThat(lia.conditions()).containsExactly("sickened");
        assertThat(hours()).isEqualTo(8);
    }

    @Test
    void duringARitualARestTakesThatLongAnAbsenceAndLeavesTheClockAlone() {
        lia.sheet.isAt(0, 10);
        at(S2);
        refused("not-rested", () -> lia.rests(RestKind.TEN_MINUTES));
        lia.leaves();
        refused("not-rested", () -> lia.rests(RestKind.TEN_MINUTES));
        ari.maintains(d20(8));
        refused("not-rested", () -> lia.rests(RestKind.NIGHT));
        lia.rests(RestKind.TEN_MINUTES);
        assertThat(lia.pools()).isEqualTo("20/10");
        assertThat(hours()).isEqualTo(1);
    }

    @Test
    void theSameHoursAwayAreNotRestedTwice() {
        roundLength = "8 hours";
        at(S2);
        lia.leaves();
        ari.maintains(d20(8));
        lia.rests(RestKind.NIGHT);
        refused("not-rested", () -> lia.rests(RestKind.NIGHT));
    }

    private void cyPractisesAndTheRitualBegins() {
        roundLength = "1 day";
        cy.sheet.practice.clear();
        cy.sheet.knows(2, null);
        gather();
        cy.sends(new PracticeRitual("cy", WARD, null, false));
        lia.begins(2, ari, cy);
    }
}
