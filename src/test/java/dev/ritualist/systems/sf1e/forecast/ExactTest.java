package dev.ritualist.systems.sf1e.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritualist.rules.forecast.Forecast;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.systems.sf1e.forecast.SmallCase.Line;
import dev.ritualist.systems.sf1e.forecast.SmallCase.Person;
import dev.ritualist.table.Counsel;
import dev.ritualist.table.Seat;
import dev.ritualist.table.SeatCommand;
import dev.ritualist.table.TestTable;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExactTest {
    private static final Line OR_FAIL = new Line(false, true, false, "failure");
    private static final Line OR_BLEED = new Line(false, true, true, "retry");
    private static final Line SHARED = new Line(true, true, false, "failure");
    private static final Line SHARED_SAVE = new Line(true, false, true, "retry");
    private static final Line HURTS = new Line(false, false, true, "");

    static List<SmallCase> small() {
        return List.of(
                new SmallCase(
                        "harmonize or hold",
                        List.of(
                                new Person(-4, 0, 9),
                                new Person(1, 0, 9),
                                new Person(8, 0, 9),
                                new Person(3, 0, 9),
                                new Person(-1, 0, 9)),
                        List.of(OR_FAIL, OR_FAIL)),
                new SmallCase(
                        "who takes the step",
                        List.of(new Person(-1, 0, 9), new Person(4, 0, 9), new Person(2, 0, 9)),
                        List.of(SHARED, OR_FAIL)),
                new SmallCase("a lone leader", List.of(new Person(-3, 2, 20)), List.of(HURTS, OR_BLEED)),
                new SmallCase(
                        "salvage or martyr",
                        List.of(new Person(-5, 0, 6), new Person(1, 0, 8)),
                        List.of(OR_BLEED, OR_FAIL)),
                new SmallCase(
                        "the ablest must be spared",
                        List.of(new Person(0, 4, 3), new Person(6, -1, 2), new Person(-6, 2, 3)),
                        List.of(SHARED_SAVE, OR_FAIL)),
                new SmallCase(
                        "three bleed",
                        List.of(new Person(-6, 0, 3), new Person(5, 0, 2), new Person(-2, 0, 3)),
                        List.of(OR_BLEED)));
    }

    /** These are too many states to ask the bots about each, and enough that the solver must round. */
    static Stream<SmallCase> all() {
        return Stream.concat(
                small().stream(),
                Stream.of(
                        new SmallCase(
                                "three, rounded",
                                List.of(new Person(-8, 0, 16), new Person(0, 0, 11), new Person(-3, 0, 20)),
                                List.of(OR_BLEED, OR_BLEED)),
                        new SmallCase(
                                "four, rounded",
                                List.of(
                                        new Person(-9, 0, 10),
                                        new Person(-2, 0, 6),
                                        new Person(2, 0, 5),
                                        new Person(-5, 0, 9)),
                                List.of(OR_BLEED, OR_FAIL))));
    }

    @ParameterizedTest
    @MethodSource("all")
    void theForecastIsTheBestPossibleWithinItsError(SmallCase small) {
        Forecast forecast = new Counsel(small.table().table(), Seat.GM).forecast(null, Temperament.BOLD, false);
        assertThat(forecast.error()).isLessThan(0.01);
        assertThat(forecast.complete()).isCloseTo(small.best(), within(forecast.error() + 1e-6));
    }

    @ParameterizedTest
    @MethodSource("small")
    void boldBotsComeWithinAPointOfTheBestPossible(SmallCase small) {
        TestTable table = small.table();
        IntStream.range(0, small.circle().size()).forEach(who -> table.gm(new SeatCommand.AddBot("p" + who)));
        double best = small.best();
        double bots = new BotsValue().of(table.table());
        assertThat(bots).isBetween(best - 0.01, best + 1e-9);
    }

    @Test
    void botsAtARealTableDoAsTheForecastSays() {
        TestTable table = MadeUp.written(
                6, "Gather Power (Mysticism; shaken, retry), Release Power (Mysticism; damage, failure)", "2");
        Forecast forecast = new Counsel(table.table(), Seat.GM).forecast(null, Temperament.BOLD, false);
        RealGames real = RealGames.of(table, 300);
        assertThat(real.completed() / 300.0)
                .isCloseTo(forecast.complete(), within(forecast.error() + real.error(forecast.complete())));
    }

    /** Each try passes half the time, and the first miss drops them. */
    @Test
    void damageDropsAndTimeAreThoseWorkedOutByHand() {
        SmallCase frail = new SmallCase("", List.of(new Person(0, 0, 1)), List.of(OR_BLEED, OR_BLEED));
        Forecast forecast = new Counsel(frail.table().table(), Seat.GM).forecast(null, Temperament.BOLD, false);
        assertThat(forecast.complete()).isCloseTo(0.25, within(0.01));
        assertThat(forecast.drop()).isCloseTo(0.75, within(0.01));
        assertThat(forecast.ritualists().get(0).damage()).isCloseTo(0.75 * 6.5, within(0.1));
        // A fallen leader's ritual is given up in the next round.
        assertThat(forecast.time().spread())
                .extracting(Forecast.Span::seconds)
                .containsExactly(3_600L, 7_200L, 10_800L);
        assertThat(forecast.time().spread().get(1).failed()).isCloseTo(0.5, within(0.01));
        assertThat(forecast.time().spread().get(2).failed()).isCloseTo(0.25, within(0.01));
    }
}
