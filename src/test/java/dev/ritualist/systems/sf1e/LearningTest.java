package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.GameTime;
import dev.ritualist.systems.sf1e.downtime.BeginDowntime;
import dev.ritualist.systems.sf1e.downtime.LearnRitual;
import dev.ritualist.systems.sf1e.downtime.PracticeRitual;
import dev.ritualist.systems.sf1e.downtime.TeachRitual;
import dev.ritualist.systems.sf1e.downtime.WithdrawPlan;
import dev.ritualist.systems.sf1e.party.Knowledge;
import dev.ritualist.table.DiceCommand;
import dev.ritualist.table.SetupCommand;
import dev.ritualist.table.Submission;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LearningTest extends AtTheTable {
    LearningTest() {
        levels = "1-3";
        lia.sheet.knows(null, 3);
        bo.sheet.knows(3, null);
        cy.sheet.practice.clear();
    }

    @Test
    void eachTryAtLearningTakesAWeekAndGivesNoPractice() {
        gather();
        bo.sends(learning("bo", false), d20(12));
        assertThat(bo.now().knowledge(WARD).learned()).isNull();
        bo.sends(learning("bo", false), d20(13));
        assertThat(checks()).containsExactly("18 vs 19", "19 vs 19");
        assertThat(bo.now().knowledge(WARD)).isEqualTo(new Knowledge(3, 3));
        assertThat(bo.now().practice()).isEmpty();
        assertThat(hours()).isEqualTo(14 * 24);
        refused("no-need", () -> bo.sends(new LearnRitual("bo", WARD, 2, false)));
    }

    @Test
    void learningNeedsTheScriptAtThatLevelAndARankInMysticism() {
        ari.sheet.knows(2, 1);
        bo.sheet.skill("mysticism", 6, 0);
        gather();
        refused("no-access", () -> cy.sends(learning("cy", false)));
        refused("no-access", () -> ari.sends(new LearnRitual("ari", WARD, 3, false)));
        refused("untrained", () -> bo.sends(learning("bo", false)));
        ari.sends(learning("ari", false), d20(8));
        assertThat(checks()).containsExactly("16 vs 16");
    }

    @Test
    void aTeacherTakesAPupilForEachRankAndAllLearnOrNone() {
        gather();
        Stream.of("Dee", "Eli", "Fay").forEach(name -> table.seat(Sheets.bare(name, null, null)));
        List<String> five = List.of("ari", "bo", "cy", "dee", "eli");
        refused("too-many-pupils", () -> lia.sends(teaching(Copy.with(five, "fay"), false)));
        refused("no-access", () -> bo.sends(new TeachRitual("bo", WARD, 3, List.of("cy"), false)));
        lia.sends(teaching(five, false), d20(8));
        assertThat(five).noneMatch(id -> game().character(id).knowledge(WARD).hasLearned(3));
        lia.sends(teaching(five, false), d20(9));
        assertThat(checks()).containsExactly("18 vs 19", "19 vs 19");
        assertThat(five).allMatch(id -> game().character(id).knowledge(WARD).hasLearned(3));
        assertThat(hours()).isEqualTo(14 * 24);
    }

    @Test
    void aLowerLessonTakesNothingFromAPupilWhoKnowsMore() {
        gather();
        lia.sends(new TeachRitual("lia", WARD, 1, List.of("ari", "cy"), false), d20(3));
        assertThat(ari.now().knowledge(WARD).learned()).isEqualTo(2);
        assertThat(cy.now().knowledge(WARD).learned()).isEqualTo(1);
    }

    @Test
    void plansShareOneDowntimeAndEachRollsTheirOwnCheck() {
        gather();
        bo.sends(learning("bo", true));
        ari.sends(new PracticeRitual("ari", WARD, null, true));
        assertThat(hours()).isZero();
        lia.sends(teaching(List.of("cy"), false), d20(9), d20(12));
        assertThat(checks()).containsExactly("19 vs 19", "18 vs 19");
        assertThat(hours()).isEqualTo(7 * 24);
        assertThat(ari.now().practice()).containsEntry(WARD, 8 * GameTime.DAY);
        assertThat(game().plans()).isEmpty();
    }

    @Test
    void nobodyIsMadeToRollWithoutTheirWord() {
        gather();
        refused("forbidden", () -> lia.sends(learning("bo", true)));
        bo.sends(learning("bo", true));
        refused("no-plan", () -> lia.sends(new BeginDowntime("lia")));
        bo.sends(new WithdrawPlan("bo"));
        lia.sends(new PracticeRitual("lia", WARD, null, false));
        assertThat(checks()).isEmpty();
    }

    @Test
    void nobodyDoesTwoThingsInOneDowntime() {
        gather();
        bo.sends(learning("bo", true));
        refused("busy", () -> lia.sends(teaching(List.of("bo"), true)));
        lia.sends(teaching(List.of("ari"), true));
        refused("busy", () -> ari.sends(new PracticeRitual("ari", WARD, null, false)));
        send(GM, new BeginDowntime(null), d20(13), d20(9));
        assertThat(checks()).containsExactly("19 vs 19", "19 vs 19");
    }

    @Test
    void withPhysicalDiceEachIsAskedForTheirOwnRoll() {
        gather();
        gm(new SetupCommand.ChangeSettings(Map.of("dice", "physical")));
        bo.sends(learning("bo", true));
        table.send(lia.seat(), new Submission(teaching(List.of("cy"), false), null, List.of(9), false));
        assertThat(table.table().pending().held().asked().actor()).isEqualTo("bo");
        bo.sends(new DiceCommand.RollForMe("bo"), d20(13));
        assertThat(checks()).containsExactly("19 vs 19", "19 vs 19");
    }

    @Test
    void thereIsNoDowntimeDuringARitual() {
        at(S2);
        refused("ritual-under-way", () -> bo.sends(learning("bo", false)));
    }

    private static LearnRitual learning(String id, boolean plan) {
        return new LearnRitual(id, WARD, null, plan);
    }

    private static TeachRitual teaching(List<String> pupils, boolean plan) {
        return new TeachRitual("lia", WARD, 3, pupils, plan);
    }
}
