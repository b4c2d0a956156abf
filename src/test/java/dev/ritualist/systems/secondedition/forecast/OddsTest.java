package dev.ritualist.systems.secondedition.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritualist.cli.Games;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.forecast.Audition;
import dev.ritualist.rules.forecast.Forecast;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.ritual.BeginRitual;
import dev.ritualist.systems.secondedition.ritual.Pledge;
import dev.ritualist.systems.secondedition.ritual.SecondaryCheck;
import dev.ritualist.systems.secondedition.ritual.SpendDay;
import dev.ritualist.systems.secondedition.sheet.CharacterSheet;
import dev.ritualist.table.Autopilot;
import dev.ritualist.table.Counsel;
import dev.ritualist.table.OpenSession;
import dev.ritualist.table.Seat;
import dev.ritualist.table.SeatCommand;
import dev.ritualist.table.SetupCommand;
import dev.ritualist.table.Submission;
import dev.ritualist.table.Table;
import dev.ritualist.table.TestTable;
import dev.ritualist.table.Turn;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Checks the forecast against every fall of the dice, worked from the book's numbers alone. */
class OddsTest {
    private static final GameSystem<?> SYSTEM =
            new Systems(Games.ALL).codec("pf2e").system();
    private static final BeginRitual BEGIN =
            new BeginRitual("consecrate", "pia", List.of("ari", "bo", "cy"), null, null, null);

    /** Crafting and Performance for Ari, Bo and Cy. The best at both is needed for Performance. */
    private static final int[][] BONUSES = {{12, 11}, {10, 2}, {3, 4}};

    private final TestTable table = new TestTable(SYSTEM, Map.of());

    OddsTest() {
        seat("Pia", "\"rituals\":[\"consecrate\"],\"skills\":{\"religion\":{\"bonus\":13}}");
        List<String> names = List.of("Ari", "Bo", "Cy");
        for (int who = 0; who < 3; who++) {
            seat(
                    names.get(who),
                    "\"skills\":{\"crafting\":{\"bonus\":%d},\"performance\":{\"bonus\":%d},\"religion\":{\"bonus\":%d}}"
                            .formatted(BONUSES[who][0], BONUSES[who][1], who == 2 ? 18 : 0));
        }
    }

    private void seat(String name, String rest) {
        table.seat(new Codec(SYSTEM)
                .stored("{\"name\":\"%s\",\"level\":5,\"money\":15,%s}".formatted(name, rest), CharacterSheet.class));
    }

    /** From 0, a critical failure, to 3. */
    private static int degree(int face, int bonus, int dc) {
        int margin = face + bonus - dc;
        int degree = margin >= 10 ? 3 : margin >= 0 ? 2 : margin > -10 ? 1 : 0;
        return Math.max(0, Math.min(3, degree + (face == 20 ? 1 : face == 1 ? -1 : 0)));
    }

    /** Rank 2 has DCs of 19 and 24. */
    private static double best(List<Integer> checks, List<Integer> casters, List<Integer> results) {
        if (checks.isEmpty()) {
            int bonus = 13 + (results.contains(3) ? 2 : 0) + (results.contains(0) || results.contains(1) ? -4 : 0);
            return IntStream.rangeClosed(1, 20)
                            .filter(face -> degree(face, bonus, 24) - Collections.frequency(results, 0) >= 2)
                            .count()
                    / 20.0;
        }
        double best = 0;
        for (Integer check : checks) {
            for (Integer who : casters) {
                best = Math.max(
                        best,
                        IntStream.rangeClosed(1, 20)
                                        .mapToDouble(face -> best(
                                                Copy.without(checks, check),
                                                Copy.without(casters, who),
                                                Copy.with(results, degree(face, BONUSES[who][check], 19))))
                                        .sum()
                                / 20);
            }
        }
        return best;
    }

    @Test
    void theForecastIsExactAndCountsOnPledgesAndEveryDay() {
        Forecast forecast = new Counsel(table.table(), table.seatOf("ari")).forecast(BEGIN, Temperament.BOLD, true);
        assertThat(forecast.complete()).isCloseTo(best(List.of(0, 1), List.of(0, 1, 2), List.of()), within(1e-6));
        assertThat(forecast.error()).isZero();
        assertThat(forecast.degrees().stream()
                        .mapToDouble(Forecast.Degree::chance)
                        .sum())
                .isCloseTo(1, within(1e-5));
        assertThat(forecast.time().median()).isEqualTo(3 * GameTime.DAY);
        assertThat(forecast.help()).extracting(Forecast.Help::text).containsExactly("Cy learns it first, and leads");
    }

    @Test
    void theAdviceSharesTheChecksOutAndTheForecastFollowsTheDice() {
        table.gm(BEGIN);
        IntStream.range(0, 3).forEach(day -> table.gm(new SpendDay("pia")));
        assertThat(advice("cy").choice()).isNull();

        table.dice.willShow(20);
        table.gm(new SecondaryCheck("bo", 0, null));
        assertThat(advice("ari").choice().command()).isEqualTo(new SecondaryCheck("ari", 1, null));
        assertThat(new Counsel(table.table(), Seat.GM)
                        .forecast(null, Temperament.BOLD, false)
                        .complete())
                .isCloseTo(best(List.of(1), List.of(0, 2), List.of(3)), within(1e-6));

        table.gm(new SetupCommand.ChangeSettings(Map.of("hideDcs", true)));
        assertThat(advice("ari").why())
                .isEqualTo("Take the Performance check: going by the book's DCs, nothing else is better.");
        assertThat(advice("ari").choice().chance()).isNull();
    }

    @Test
    void botsShareTheChecksOutAsWellAsCanBe() {
        table.gm(BEGIN);
        IntStream.range(0, 3).forEach(day -> table.gm(new SpendDay("pia")));
        List.of("ari", "bo", "cy").forEach(id -> table.gm(new SeatCommand.AddBot(id)));
        assertThat(played(table.table())).isCloseTo(best(List.of(0, 1), List.of(0, 1, 2), List.of()), within(1e-6));
    }

    @Test
    void aBotLeavesAPersonTheCheckThatIsSuggestedForThem() {
        table.gm(BEGIN);
        IntStream.range(0, 3).forEach(day -> table.gm(new SpendDay("pia")));
        table.gm(new SeatCommand.AddBot("cy"));
        assertThat(Autopilot.ponder(table.table()).map(Autopilot.Move::action)).containsInstanceOf(Pledge.class);
        table.gm(Autopilot.ponder(table.table()).orElseThrow().action());
        assertThat(Autopilot.ponder(table.table())).isEmpty();
    }

    /** The chance of success once bots have made the secondary checks, down a face for each degree that they can roll. */
    private static double played(Table table) {
        if (((Game) table.game().state()).ceremony().phase() != Ceremony.Phase.SECONDARY) {
            return new Counsel(table, Seat.GM)
                    .forecast(null, Temperament.BOLD, false)
                    .complete();
        }
        Autopilot.Move move = Autopilot.ponder(table).orElseThrow();
        Map<Object, Double> known = new HashMap<>();
        return IntStream.rangeClosed(1, 20)
                        .mapToObj(face -> new Turn(
                                        table,
                                        move.by(),
                                        Submission.of(move.action()),
                                        0,
                                        (draw, dice) -> List.of(face),
                                        null)
                                .decide()
                                .table())
                        .mapToDouble(after -> known.computeIfAbsent(after.game().state(), unused -> played(after)))
                        .sum()
                / 20;
    }

    @Test
    void anyPublishedRitualCanBeTriedOut() {
        Game game = new TestTable(SYSTEM, new OpenSession("Sample", Map.of(), true, false)).game(Game.class);
        Foresight foresight = new Foresight();
        for (String ritual : game.library().rituals().keySet()) {
            Audition<Game> audition = foresight.audition(game, new Audition.Wish(ritual, null, null, null));
            assertThat(foresight
                            .withHelp(audition.game(), audition.begin(), Sight.GM, Temperament.BOLD)
                            .complete())
                    .as(ritual)
                    .isStrictlyBetween(0.0, 1.0);
        }
    }

    private Counsel.Advised advice(String character) {
        return new Counsel(table.table(), table.seatOf(character)).advice(character, Temperament.BOLD);
    }
}
