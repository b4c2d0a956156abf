package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.Field;
import dev.ritualist.rules.Preview;
import dev.ritualist.systems.sf1e.begin.BeginRitual;
import dev.ritualist.systems.sf1e.begin.Form;
import dev.ritualist.systems.sf1e.gm.AddRitual;
import dev.ritualist.systems.sf1e.party.Knowledge;
import dev.ritualist.systems.sf1e.round.MaintainRitual;
import dev.ritualist.systems.sf1e.sheet.CharacterSheet;
import dev.ritualist.systems.sf1e.step.StepCommand;
import dev.ritualist.systems.sf1e.view.ScriptPart;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BeginningTest extends AtTheTable {
    private static final String SUMMON = "summon-elemental";

    @Test
    void ranksCapTheAssistants() {
        lia.sheet.skill("mysticism", 10, 2);
        gather();
        refused("too-many-assistants", () -> lia.begins(2, ari, bo, cy));
    }

    @Test
    void theLeaderNeedsAccess() {
        gather();
        refused("no-access", () -> bo.begins(2));
    }

    @ParameterizedTest
    @CsvSource({
        "none, 1, too-many-assistants",
        "3, 2, too-few-assistants",
        "up to 2, 3, too-many-assistants",
        "up to 1 per level of the ritual, 3, too-many-assistants"
    })
    void theAssistantsEntryBinds(String entry, int count, String code) {
        assistants = entry;
        gather();
        refused(code, () -> lia.begins(2, Arrays.copyOf(new Player[] {ari, bo, cy}, count)));
    }

    @Test
    void anUntrainedLeaderMayBeginButCannotRoll() {
        lia.sheet.skill("mysticism", 10, 0);
        lia.sheet.knows(2, null);
        gather();
        lia.begins(2);
        refused("untrained", () -> lia.preparesTheArea(d20(20)));
        assertThat(lia.offered(StepCommand.class)).isEmpty();
        assertThat(waiting().gm()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1, DC 11, DC 12", "3, DC 25, DC 22"})
    void learningCoversLowerLevelsButNotHigher(int level, String skillDc, String saveDc) {
        levels = "1-6";
        lia.sheet.knows(3, 2);
        gather();
        lia.begins(level);
        assertThat(lia.offered(StepCommand.class).orElseThrow().detail()).endsWith(skillDc);
        assertThat(lia.offered(MaintainRitual.class).orElseThrow().detail()).endsWith(saveDc);
    }

    @Test
    void aHigherLevelNeedsItsScript() {
        levels = "1-6";
        gather();
        refused("no-access", () -> lia.begins(3));
        refused("invalid", () -> lia.begins(7));
    }

    @Test
    void theLevelLimitsTheCr() {
        lia.sheet.rituals.put(SUMMON, new Knowledge(3, null));
        gather();
        refused("invalid", () -> lia.sends(summon("fire", "6", List.of())));
        lia.sends(summon("fire", "5", List.of()));
        assertThat(script().cr()).isEqualTo("5");
    }

    @Test
    void theElementSetsTheDamageAndOptionalStepsGoFirstAndLast() {
        lia.sheet.rituals.put(SUMMON, new Knowledge(3, null));
        gather();
        lia.sends(summon("water", null, List.of("speak-the-name", "prepare-the-area")));
        assertThat(script().steps())
                .extracting(ScriptPart.ShownStep::title)
                .containsExactly("Prepare the Area", "Sacrifice", "Open the Way", "Speak the Name");
        assertThat(script().steps().get(1).price()).isEqualTo(10_000);
        assertThat(script().steps().get(2).risks()).isEqualTo("7d12 cold damage, failure");
    }

    @Test
    void aSeeTextCheckRollsWhatWasPickedAtTheBeginning() {
        rewrite(S1, "Prepare the Area (see text; retry)");
        gather();
        gm(new BeginRitual(WARD, 2, "lia", null, null, null, null, null, "bluff"));
        assertThat(ritual().skill()).isEqualTo("bluff");
    }

    @Test
    void onlyTheGmOrTheLeadersPlayerBeginsAndOnlyOneAtATime() {
        gather();
        refused("forbidden", () -> ari.sends(BeginRitual.of(WARD, 2, "lia", List.of())));
        refused("invalid", () -> lia.begins(2, lia));
        refused("invalid", () -> lia.begins(2, ari, ari));
        lia.begins(2);
        refused("ritual-under-way", () -> ari.begins(2));
    }

    @Test
    void aNameAndASkillAreEnoughToPlay() {
        gather();
        table.seat(Sheets.bare(
                "Dee",
                Map.of("mysticism", new CharacterSheet.SkillEntry(9, null)),
                Map.of(WARD, new Knowledge(null, 2))));
        gm(BeginRitual.of(WARD, 2, "dee", List.of("ari")));
        send(GM, new StepCommand.PrepareTheArea("dee", null), d20(7));
        assertThat(standing()).isEqualTo("S2");
    }

    @Test
    void theGmsFixesMeetEveryLineOfTheChecklist() {
        bo.sheet.resolve = new CharacterSheet.PoolEntry(0, 2);
        bo.sheet.skill("mysticism", 6, 0);
        gather();
        BeginRitual commune = BeginRitual.of("commune", 5, "bo", List.of("cy"));
        assertThat(unmet(commune))
                .extracting(Preview.Requirement::about)
                .containsExactly("script", "assistants", "ranks", "money", "resolve");
        unmet(commune).forEach(line -> gm(line.fixes().get(0).command()));
        assertThat(unmet(commune)).isEmpty();
        gm(commune);
        assertThat(bo.now().credits()).isEqualTo(1_000);
    }

    @Test
    void theFormOpensForARitualThatNobodyCanLeadYet() {
        gather();
        BeginRitual blank = BeginRitual.of("panopticon", null, null, List.of());
        Preview form = table.preview(GM, blank).preview();
        assertThat(form.fields()).extracting(Field::name).containsExactly("level", "leader", "assistants");
        assertThat(((Form.Draft) form.detail()).command()).isEqualTo(BeginRitual.of("panopticon", 3, "lia", List.of()));
        assertThat(unmet(blank)).extracting(Preview.Requirement::about).containsExactly("script", "money", "training");
    }

    @Test
    void ofTwoScriptsTheFirstIsCastUnlessTheOtherIsAskedFor() {
        gather();
        gm(new AddRitual(
                "Test Ward - Level 2\nPrimary Script: Gather Power (Mysticism; retry)\nSecondary Script: Shape Power (Will; retry)\nAssistants: any\nRound Length: 1 hour",
                null,
                null));
        lia.begins(2);
        assertThat(script().steps().get(0).title()).isEqualTo("Gather Power");
        closeRound();
        gm(new BeginRitual(WARD, 2, "lia", null, "secondary", null, null, null, null));
        assertThat(script().steps().get(0).title()).isEqualTo("Shape Power");
    }

    private List<Preview.Requirement> unmet(BeginRitual begin) {
        return table.preview(GM, begin).preview().checklist().stream()
                .filter(line -> !line.met())
                .toList();
    }

    private static BeginRitual summon(String element, String cr, List<String> optionalSteps) {
        return new BeginRitual(SUMMON, 3, "lia", List.of(), null, element, cr, optionalSteps, null);
    }
}
