package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritualist.rules.Action;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Sheet;
import dev.ritualist.rules.forecast.Forecast;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.rules.world.AddCondition;
import dev.ritualist.rules.world.DealDamage;
import dev.ritualist.systems.sf1e.begin.BeginRitual;
import dev.ritualist.systems.sf1e.bot.Strategist;
import dev.ritualist.systems.sf1e.game.Dcs;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.gm.ChangeDc;
import dev.ritualist.systems.sf1e.round.Harmonize;
import dev.ritualist.systems.sf1e.round.MaintainRitual;
import dev.ritualist.systems.sf1e.round.MartyrSelf;
import dev.ritualist.systems.sf1e.round.Pass;
import dev.ritualist.systems.sf1e.round.SalvageRitual;
import dev.ritualist.systems.sf1e.step.StepCommand;
import dev.ritualist.table.Autopilot;
import dev.ritualist.table.CharacterCommand;
import dev.ritualist.table.Counsel;
import dev.ritualist.table.OpenSession;
import dev.ritualist.table.SeatCommand;
import dev.ritualist.table.TestTable;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StrategistTest extends AtTheTable {
    @Test
    void theAdviceWeighsSalvageAgainstHarmonize() {
        at(S6);
        bo.harmonizes(d20(1));
        cy.harmonizes(d20(1));
        // Lia passes 75% of the time. Ari salvages 40% of the rest, or 70% of the time adds 10 points.
        assertThat(advice(ari).why()).isEqualTo("Hold: your Salvage adds 10 points, and Harmonize 7.");
        assertThat(advice(ari).choice().command()).isEqualTo(new Pass("ari"));
    }

    @Test
    void theHarmoniesAlreadyRolledChangeTheAnswer() {
        at(S6);
        bo.harmonizes(d20(20));
        cy.harmonizes(d20(1));
        assertThat(advice(ari).why()).isEqualTo("Harmonize: it adds 7 points, and your Salvage 6.");
        assertThat(advice(lia).why()).isEqualTo("Wait: it is better for Ari to Harmonize first.");
    }

    @Test
    void whileDcsAreHiddenAdviceGoesByTheBookAndHasNoFigures() {
        houseRule("hideDcs", true);
        at(S6);
        Counsel.Advised byTheBook = advice(ari);
        gm(new ChangeDc(Dcs.Kind.SKILL, 28));
        assertThat(advice(ari)).isEqualTo(byTheBook);
        assertThat(byTheBook.why()).doesNotContainPattern("\\d");
        assertThat(byTheBook.choice().chance()).isNull();
    }

    @Test
    void aBotWillDropToKeepTheLeaderUp() {
        lia.sheet.isAt(0, 20);
        lia.sheet.skill("mysticism", 1, 5);
        ari.sheet.isAt(0, 5);
        at(S2);
        bo.harmonizes(d20(1));
        cy.harmonizes(d20(1));
        lia.gathersPower(d20(1));
        ari.passes();
        assertThat(move(ari, Temperament.BOLD)).contains(new MartyrSelf("ari"));
        assertThat(advice(ari).why()).matches("Martyr Self: \\d+% to complete, against 0% if you pass.");
    }

    @Test
    void onlyABoldBotRisksDroppingForALongShot() {
        ari.sheet.isAt(0, 5);
        ari.sheet.skill("mysticism", 2, 4);
        at(S6);
        bo.harmonizes(d20(1));
        cy.harmonizes(d20(1));
        lia.releasesPower(d20(1));
        assertThat(move(ari, Temperament.BOLD)).contains(new SalvageRitual("ari"));
        assertThat(move(ari, Temperament.CAREFUL)).contains(new Pass("ari"));
    }

    @Test
    void aLeaderWaitsForEveryAssistant() {
        at(S2);
        ari.passes();
        bo.passes();
        assertThat(move(lia, Temperament.BOLD)).isEmpty();
        cy.passes();
        assertThat(move(lia, Temperament.BOLD)).contains(new StepCommand.GatherPower("lia"));
    }

    @Test
    void aBotThatWouldHoldBackFirstSeesTheOtherBotsHarmonize() {
        at(S6);
        assertThat(move(ari, Temperament.BOLD)).isNotEmpty();
        gm(new SeatCommand.AddBot("ari"));
        gm(new SeatCommand.AddBot("cy"));
        assertThat(botMove("ari")).isEmpty();
        assertThat(botMove("cy")).contains(new Harmonize("cy"));
        table.dice.willShow(20);
        table.gm(new Harmonize("cy"));
        // Bo is a person, and is not waited for.
        assertThat(botMove("ari")).isNotEmpty();
    }

    @Test
    void aBotHarmonizesWhenHoldingIsNoBetter() {
        lia.sheet.skill("mysticism", 30, 5);
        at(S6);
        assertThat(move(bo, Temperament.BOLD)).contains(new Harmonize("bo"));
    }

    @Test
    void aBotLeavesASharedStepToThePersonWhoLeadsUntilTheyPass() {
        ari.sheet.skill("mysticism", 14, 5);
        lia.sheet.skill("mysticism", 1, 5);
        at(S1, "Prepare the Area (Mysticism; failure)");
        gm(new SeatCommand.AddBot("ari"));
        bo.passes();
        cy.passes();
        assertThat(botMove("ari")).contains(new Pass("ari"));
        gm(new Pass("ari"));
        assertThat(waiting().characters()).containsExactly("lia");
        assertThat(advice(lia).why()).startsWith("Leave the step to another: ");
        lia.passes();
        assertThat(botMove("ari")).contains(new StepCommand.PrepareTheArea("ari", null));
    }

    @Test
    void aBotPledgesWhatThePersonWhoLeadsLacksAndLeavesThePayingToThem() {
        ari.sheet.credits = 9_000;
        at(S4, "Sacrifice (items worth 8,000 credits)");
        Stream.of(ari, bo, cy).forEach(player -> gm(new SeatCommand.AddBot(player.id)));
        playOn(table);
        assertThat(ritual().pledges()).containsOnlyKeys("ari");
        assertThat(waiting().characters()).containsExactly("lia");
        assertThat(game().character("ari").credits()).isEqualTo(9_000);
    }

    @Test
    void botsMaintainWhileTheLeaderIsDazedAndTheForecastCountsOnIt() {
        at(S6);
        double unhindered = forecast().complete();
        gm(new AddCondition<Game>("lia", "dazed", GameTime.HOUR));
        // Ari's Fortitude passes 65% of the time.
        assertThat(forecast().complete()).isCloseTo(0.65 * unhindered, within(1e-5));
        bo.passes();
        cy.passes();
        assertThat(move(ari, Temperament.BOLD)).contains(new MaintainRitual("ari"));
    }

    @Test
    void whatWouldHelpIsEachChangeForecastInTurn() {
        lia.sheet.knows(2, null);
        rewrite(S2, "Gather Power (Mysticism; failure)");
        gather();
        BeginRitual begin = BeginRitual.of(WARD, 2, "lia", List.of("ari", "bo"));
        Forecast forecast = new Counsel(table.table(), lia.seat()).forecast(begin, Temperament.BOLD, true);
        assertThat(forecast.help())
                .extracting(Forecast.Help::text)
                .contains(
                        "The whole circle learns it first",
                        "Lia learns it first",
                        "Ari leads",
                        "Cy assists",
                        "A day's practice for Lia and Ari");
        assertThat(forecast.help()).extracting(Forecast.Help::gain).isSortedAccordingTo(Comparator.reverseOrder());

        lia.sheet.knows(2, 2);
        gm(new CharacterCommand.EditCharacter(asSheet(lia.sheet.written())));
        lia.begins(2, ari, bo);
        assertThat(forecast.help())
                .anyMatch(help -> help.text().startsWith("Lia learns")
                        && help.complete() == forecast().complete());
    }

    @Test
    void aRitualThatCannotBeDoneHasNoChanceAndIsGivenUp() {
        at(S2, "Gather Power (Mysticism; retry)");
        gm(new ChangeDc(Dcs.Kind.SKILL, 99));
        assertThat(forecast().complete()).isZero();
        Stream.of(lia, ari, bo, cy).forEach(player -> gm(new SeatCommand.AddBot(player.id)));
        playOn(table.rolling(1));
        assertThat(ritual().outcome().summary()).isEqualTo("Test Ward is abandoned, and fails.");
    }

    @Test
    void botsOfBothTemperamentsEndARitualWhateverStateTheyFindItIn() {
        for (int seed = 0; seed < 12; seed++) {
            TestTable sample = new TestTable(
                            new Sf1e(), new OpenSession("Sample", Map.of("hideDcs", seed % 2 == 0), true, false))
                    .rolling(seed);
            Random random = new Random(seed);
            for (int move = 0; move < 12 || !sample.game(Game.class).isCasting(); move++) {
                List<Choice> choices = sample.choices(GM);
                sample.gm(choices.get(random.nextInt(choices.size())).command());
            }
            List<String> party = List.copyOf(sample.game(Game.class).party().keySet());
            sample.gm(new AddCondition<Game>(
                    party.get(random.nextInt(5)),
                    seed % 3 == 0 ? "dazed" : "shaken",
                    random.nextInt(3) * GameTime.HOUR));
            sample.gm(new DealDamage<Game>(party.get(random.nextInt(5)), 1 + random.nextInt(200), null));
            party.forEach(id -> sample.gm(
                    new SeatCommand.AddBot(id, random.nextBoolean() ? Temperament.BOLD : Temperament.CAREFUL)));
            assertThat(new Counsel(sample.table(), GM)
                            .forecast(null, Temperament.CAREFUL, false)
                            .complete())
                    .isBetween(0.0, 1.0);
            playOn(sample);
            assertThat(sample.game(Game.class).isCasting())
                    .as("seed %d, at %s", seed, sample.view(GM).get("ritual"))
                    .isFalse();
        }
    }

    /** As a session does, it has the bots think only when one has a first thought. */
    private static void playOn(TestTable table) {
        for (int moves = 0;
                moves < 500
                        && new Autopilot(table.table(), seat -> false).next(0).isPresent();
                moves++) {
            Autopilot.ponder(table.table())
                    .ifPresent(move -> table.send(move.by().seat(), move.action()));
        }
    }

    @SuppressWarnings("unchecked")
    private static Sheet<Object> asSheet(Sheet<?> sheet) {
        return (Sheet<Object>) sheet;
    }

    private Forecast forecast() {
        return new Counsel(table.table(), GM).forecast(null, Temperament.BOLD, false);
    }

    private Counsel.Advised advice(Player player) {
        return new Counsel(table.table(), player.seat()).advice(player.id, Temperament.BOLD);
    }

    private Optional<Action> botMove(String character) {
        return new Strategist(Temperament.BOLD)
                .choose(character, table.glance(table.seatOf(character)))
                .map(Choice::command);
    }

    private Optional<Action> move(Player player, Temperament temperament) {
        return new Strategist(temperament)
                .choose(player.id, table.glance(player.seat()))
                .map(Choice::command);
    }
}
