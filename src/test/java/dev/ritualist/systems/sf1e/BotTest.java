package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.Action;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.world.AddCondition;
import dev.ritualist.systems.sf1e.game.Dcs;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.gm.ChangeDc;
import dev.ritualist.systems.sf1e.round.Harmonize;
import dev.ritualist.systems.sf1e.round.JoinRitual;
import dev.ritualist.systems.sf1e.round.MaintainRitual;
import dev.ritualist.systems.sf1e.round.MartyrSelf;
import dev.ritualist.systems.sf1e.round.Pass;
import dev.ritualist.systems.sf1e.round.SalvageRitual;
import dev.ritualist.systems.sf1e.step.Pledge;
import dev.ritualist.systems.sf1e.step.StepCommand;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BotTest extends AtTheTable {
    @Test
    void aLeaderWaitsUntilEveryAssistantHasDecided() {
        at(S2);
        ari.harmonizes(d20(7));
        bo.passes();
        assertThat(move(lia)).isEmpty();
        cy.passes();
        assertThat(move(lia)).contains(new StepCommand.GatherPower("lia"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theBestSalvagerHoldsWhileTheRestHarmonize(boolean hideDcs) {
        houseRule("hideDcs", hideDcs);
        at(S1);
        assertThat(move(ari)).contains(new Pass("ari"));
        assertThat(move(cy)).contains(new Harmonize("cy"));
        lia.preparesTheArea(d20(2));
        assertThat(move(ari)).contains(new SalvageRitual("ari"));
    }

    @Test
    void theBestPlacedTakesASharedStepOnceThePersonWhoLeadsHasPassed() {
        ari.sheet.will = 12;
        at(S3);
        bo.passes();
        cy.passes();
        assertThat(move(lia)).isEmpty();
        assertThat(move(ari)).contains(new Pass("ari"));
        lia.passes();
        assertThat(move(ari)).contains(new StepCommand.InvokeEntity("ari"));
    }

    @Test
    void aMartyrIsSomeoneWhoCanBearIt() {
        lia.sheet.isAt(0, 20);
        cy.sheet.isAt(4, 20);
        at(S3);
        lia.invokes(d20(2));
        assertThat(move(cy)).contains(new Pass("cy"));
        assertThat(move(bo)).contains(new MartyrSelf("bo"));
    }

    @Test
    void botsPledgeWhatNobodyCanPayAlone() {
        lia.sheet.credits = 1_500;
        ari.sheet.credits = 1_500;
        bo.sheet.credits = 1_500;
        at(S4, "Sacrifice (items)");
        assertThat(move(ari)).contains(new Pledge("ari", 1_500L, null));
        botsPlayOn();
        assertThat(Stream.of(lia, ari, bo)
                        .mapToLong(player -> player.now().credits())
                        .sum())
                .isEqualTo(500);
    }

    @Test
    void theHardiestMaintainsWhileTheLeaderCannotAct() {
        at(S2);
        gm(new AddCondition<Game>("lia", "dazed", GameTime.HOUR));
        bo.passes();
        cy.passes();
        assertThat(move(ari)).contains(new MaintainRitual("ari"));
    }

    @Test
    void aBotRejoinsButNeverBegins() {
        at(S2);
        cy.leaves();
        assertThat(move(cy)).contains(new JoinRitual("cy"));
        closeRound();
        assertThat(move(lia)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Sacrifice (items worth 9,000 credits)",
                "Gather Power (Computers; retry)",
                "Gather Power (Stealth; retry)"
            })
    void aHopelessRitualIsAbandoned(String step) {
        at(S2, step);
        gm(new ChangeDc(Dcs.Kind.SKILL, 99));
        botsPlayOn();
        assertThat(ritual().outcome().summary()).isEqualTo("Test Ward is abandoned, and fails.");
    }

    private Optional<Action> move(Player player) {
        return new Sf1e().bot().choose(player.id, table.glance(player.seat())).map(Choice::command);
    }

    private void botsPlayOn() {
        table.rolling(1);
        for (int moves = 0; moves < 500 && game().isCasting(); moves++) {
            table.gm(Stream.of(lia, ari, bo, cy)
                    .flatMap(player -> move(player).stream())
                    .findFirst()
                    .orElseThrow());
        }
    }
}
