package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.world.AddCondition;
import dev.ritualist.rules.world.AddEffect;
import dev.ritualist.rules.world.AddModifier;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.RemoveCharacter;
import dev.ritualist.rules.world.RemoveModifier;
import dev.ritualist.systems.sf1e.game.Dcs;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Waiver;
import dev.ritualist.systems.sf1e.gm.ChangeDc;
import dev.ritualist.systems.sf1e.gm.SetResult;
import dev.ritualist.systems.sf1e.gm.Waive;
import dev.ritualist.table.HistoryCommand;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GmToolsTest extends AtTheTable {
    @Test
    void everyToolHasFieldsIsAcceptedAsListedAndIsLogged() {
        at(S2);
        gm(new AddCondition<Game>("bo", "shaken", null));
        gm(new AddModifier<Game>("bo", "a hymn", 1, null, null, null));
        gm(new AddEffect<Game>("A ward", null));
        assertThat(tools())
                .hasSize(15)
                .allSatisfy(tool -> assertThat(tool.fields()).isNotEmpty());
        for (Choice tool : tools()) {
            long before = table.table().seq();
            int lines = table.log(lia.seat()).size();
            gm(tool.command());
            assertThat(table.log(lia.seat())).as(tool.label()).hasSizeGreaterThan(lines);
            gm(new HistoryCommand.Rewind(before));
        }
    }

    @Test
    void theToolsStayTheSameThroughOrdinaryPlay() {
        at(S2);
        List<Choice> before = tools();
        ari.harmonizes(d20(2));
        lia.gathersPower(d20(5));
        assertThat(tools()).isEqualTo(before);
        theRestPass();
        assertThat(tools()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({
        "luck, luck, b, 13",
        "luck, morale, b, 15",
        ", , a, 15",
        "circumstance, circumstance, b, 15",
        "circumstance, Circumstance, a, 13"
    })
    void bonusesOfTwoAndThreeAddUnlessTheyShareATypeOrACircumstance(
            String first, String second, String secondSource, int bonus) {
        at(S2);
        gm(new AddModifier<Game>("lia", "a", 2, first, null, null));
        gm(new AddModifier<Game>("lia", secondSource, 3, second, "mysticism", null));
        gm(new AddModifier<Game>("lia", "elsewhere", 9, null, "saves", null));
        lia.gathersPower(d20(10));
        assertThat(checks()).containsExactly((10 + bonus) + " vs 16");
    }

    @Test
    void aModifierEndsOnTimeOrWhenRemoved() {
        at(S2);
        gm(new AddModifier<Game>("lia", "a hymn", 2, null, null, GameTime.HOUR));
        gm(new AddModifier<Game>("lia", "a curse", -2, null, null, null));
        ari.maintains(d20(8));
        assertThat(lia.now().modifiers()).extracting(Bonus::source).containsExactly("a curse");
        gm(new RemoveModifier<Game>("lia", "a curse"));
        assertThat(lia.now().modifiers()).isEmpty();
    }

    @Test
    void aChangedDcCarriesToTheSalvage() {
        at(S2);
        gm(new ChangeDc(Dcs.Kind.SKILL, 20));
        lia.gathersPower(d20(9));
        bo.salvages(d20(9));
        assertThat(checks()).containsExactly("19 vs 20", "15 vs 30");
    }

    @Test
    void aMissCanBeOverruledEvenAfterItsHarm() {
        at(S6);
        lia.releasesPower(d20(2));
        nobodySteps();
        gm(new SetResult(true));
        assertThat(standing()).isEqualTo("complete");
        assertThat(lia.pools()).isEqualTo("20/30");
        assertThat(ritual().outcome().harm()).isEmpty();
    }

    @Test
    void aResultSetToAMissHasItsConsequences() {
        at(S6);
        gm(new SetResult(false));
        theRestPass();
        assertThat(lia.pools()).isEqualTo("0/26");
        assertThat(standing()).isEqualTo("failed");
    }

    @Test
    void aWaiverLastsUntilTheRitualEnds() {
        gather();
        gm(new Waive(Waiver.SCRIPT, WARD, false));
        bo.begins(2);
        skipTo(S4);
        gm(new Waive(Waiver.COST, null, false));
        bo.sacrifices();
        assertThat(bo.now().resolve().current()).isEqualTo(2);
        closeRound();
        refused("no-access", () -> bo.begins(2));
    }

    @Test
    void anAssistantCanBeRemovedMidRitualButNotTheLeader() {
        at(S2);
        refused("ritual-under-way", () -> gm(new RemoveCharacter<Game>("lia")));
        lia.gathersPower(d20(5));
        ari.passes();
        bo.passes();
        gm(new RemoveCharacter<Game>("cy"));
        assertThat(standing()).isEqualTo("S2 martyr");
        assertThat(table.view(GM)).doesNotContainKey("character/cy");
        theRestPass();
        closeRound();
        gm(new RemoveCharacter<Game>("lia"));
        assertThat(standing()).isEqualTo("failed");
    }

    @Test
    void theGmHasAChoiceEvenAtAnEmptyTable() {
        assertThat(table.choices(GM)).extracting(Choice::label).containsExactly("Rest the party");
    }

    private List<Choice> tools() {
        return table.tools();
    }
}
