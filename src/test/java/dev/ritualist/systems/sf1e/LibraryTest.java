package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Keepsake;
import dev.ritualist.rules.LastingEffect;
import dev.ritualist.rules.world.PassTime;
import dev.ritualist.systems.sf1e.begin.BeginRitual;
import dev.ritualist.systems.sf1e.downtime.PracticeRitual;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Waiver;
import dev.ritualist.systems.sf1e.gm.AddRitual;
import dev.ritualist.systems.sf1e.gm.GrantScript;
import dev.ritualist.systems.sf1e.gm.Waive;
import dev.ritualist.systems.sf1e.script.Ritual;
import dev.ritualist.systems.sf1e.step.StepCommand;
import java.util.List;
import org.junit.jupiter.api.Test;

class LibraryTest extends AtTheTable {
    private static final String SECRET =
            "Black Door - Level 1\nScript: Open the Way (Will; failure)\nAssistants: any\nRound Length: 1 hour\nLasts: 1 day";

    @Test
    void playersLearnOfARitualOnlyWhenItsScriptIsHandedOver() {
        gather();
        gm(new AddRitual(SECRET, null, null));
        gm(new Waive(Waiver.COST, "black-door", false));
        assertThat(table.view(GM)).containsKeys("library/black-door", "library/gate");
        assertThat(table.view(bo.seat()).toString() + table.lines(bo.seat()))
                .doesNotContainIgnoringCase("black")
                .doesNotContain("library/gate");
        gm(new GrantScript("lia", "black-door", null, false));
        assertThat(table.view(bo.seat())).containsKey("library/black-door");
    }

    @Test
    void anUnknownRitualAnswersJustAsOneThatDoesNotExist() {
        gather();
        gm(new AddRitual(SECRET, null, null));
        assertThat(table.preview(lia.seat(), BeginRitual.of("black-door", 6, "lia", List.of())))
                .isEqualTo(table.preview(lia.seat(), BeginRitual.of("no-such", 6, "lia", List.of())));
        assertThat(table.preview(lia.seat(), new PracticeRitual("lia", "black-door", null, false)))
                .isEqualTo(table.preview(lia.seat(), new PracticeRitual("lia", "no-such", null, false)));
    }

    @Test
    void addingAgainReplacesItButARitualUnderWayKeepsItsScript() {
        at(S2);
        gm(new AddRitual(SECRET.replace("Black Door", "Test Ward"), null, null));
        assertThat(game().library().added()).containsOnlyKeys(WARD);
        assertThat(game().library().find(WARD).orElseThrow().levels()).containsExactly(1);
        lia.gathersPower(d20(6));
        assertThat(standing()).isEqualTo("S3");
    }

    @Test
    void aPasteCanBePreviewedAndKeptForAnotherSession() {
        Ritual read = (Ritual)
                table.preview(GM, new AddRitual(SECRET, null, null)).preview().detail();
        assertThat(read.name()).isEqualTo("Black Door");
        assertThat(table.gm(new AddRitual(SECRET, null, null)).keepsakes())
                .containsExactly(new Keepsake("black-door", "Black Door", new AddRitual(null, null, read)));
    }

    @Test
    void aRitualThatContradictsItselfOrIsMissingIsRefused() {
        refused("unreadable", () -> gm(new AddRitual(SECRET.replace("failure", "retry, failure"), null, null)));
        refused("invalid", () -> gm(new AddRitual(null, null, null)));
    }

    @Test
    void aLastingEffectEndsWhenTheClockReachesItsEnd() {
        gather();
        gm(new AddRitual(SECRET, null, null));
        gm(new GrantScript("lia", "black-door", null, false));
        gm(BeginRitual.of("black-door", 1, "lia", List.of()));
        lia.sends(new StepCommand.OpenTheWay("lia"), d20(20));
        gm(new PassTime<Game>(GameTime.DAY - 1));
        assertThat(table.view(bo.seat()))
                .containsEntry("effects", List.of(new LastingEffect(1, "Black Door", 25 * GameTime.HOUR)));
        gm(new PassTime<Game>(1));
        assertThat(game().effects()).isEmpty();
        assertThat(table.log(bo.seat())).endsWith("The effect of Black Door ends.");
    }
}
