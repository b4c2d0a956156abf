package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.dice.Roll;
import dev.ritualist.dice.Roller;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.forecast.Forecast;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.systems.sf1e.bot.Foresight;
import dev.ritualist.systems.sf1e.game.Ending;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.round.AbandonRitual;
import dev.ritualist.systems.sf1e.round.Harmonize;
import dev.ritualist.systems.sf1e.round.Pass;
import dev.ritualist.systems.sf1e.round.Reactions;
import dev.ritualist.systems.sf1e.statblock.Published;
import dev.ritualist.systems.sf1e.step.Pledge;
import dev.ritualist.systems.sf1e.step.StepCommand;
import dev.ritualist.systems.sf1e.step.Takers;
import dev.ritualist.systems.sf1e.view.Stall;
import dev.ritualist.table.TestTable;
import java.util.List;
import java.util.SplittableRandom;

/** Prints the table in docs/forecasts.md: the published rituals with everyone harmonizing, forecast, and played by bots. */
final class Comparison {
    private static final Foresight FORESIGHT = new Foresight();
    private static final int GAMES = 1_000;

    private Comparison() {}

    public static void main(String[] args) {
        for (String ritual : args.length > 0 ? List.of(args) : Published.RITUALS.keySet()) {
            TestTable table = MadeUp.published(ritual);
            Game game = table.game(Game.class);
            Forecast bold = FORESIGHT.forecast(game, null, Sight.GM, Temperament.BOLD);
            Forecast careful = FORESIGHT.forecast(game, null, Sight.GM, Temperament.CAREFUL);
            double[] plain = everyoneHarmonizes(game, 100_000);
            RealGames real = RealGames.of(table, GAMES);
            System.out.printf(
                    "| %s %d | %s | %s | %s | %s |%n",
                    bold.ritual(),
                    game.casting().rite().level(),
                    cell(plain[0], plain[1]),
                    cell(bold.complete(), bold.drop()),
                    cell(careful.complete(), careful.drop()),
                    cell(real.completed() / (double) GAMES, real.dropped() / (double) GAMES));
        }
    }

    private static String cell(double complete, double drop) {
        return "%.1f (%.1f)".formatted(100 * complete, 100 * drop);
    }

    /** The shares of plain playouts that complete, and in which someone drops. Nobody salvages or martyrs. */
    static double[] everyoneHarmonizes(Game start, int playouts) {
        SplittableRandom random = new SplittableRandom(1);
        Roller dice = asked -> Roll.rolled(
                asked.dice(),
                random.ints(asked.dice().count(), 1, asked.dice().sides() + 1)
                        .boxed()
                        .toList());
        double[] shares = new double[2];
        for (int playout = 0; playout < playouts; playout++) {
            Play<Game> play = new Play<>(start, dice);
            while (play.game().isCasting()) {
                harmonizing(play.game()).play(play);
            }
            shares[0] += play.game().casting().ledger().end().ending() == Ending.COMPLETED ? 1.0 / playouts : 0;
            shares[1] += play.game().party().values().stream().anyMatch(Ritualist::isDown) ? 1.0 / playouts : 0;
        }
        return shares;
    }

    private static Command<Game> harmonizing(Game game) {
        if (game.round().phase() != Phase.OPEN) {
            return new Pass(Reactions.undecided(game).get(0));
        }
        List<String> takers = Takers.ranked(game);
        if (takers.isEmpty()) {
            Stall stall = Stall.of(game);
            return stall.remedy() == Stall.Remedy.PLEDGE
                    ? Pledge.suggested(game, stall.by().get(0))
                    : new AbandonRitual(null);
        }
        String taker = takers.get(0);
        return game.casting().circle().assistants().stream()
                .<Command<Game>>map(Harmonize::new)
                .filter(harmonize -> taker.equals(game.casting().leader())
                        && harmonize.check(game).isEmpty())
                .findFirst()
                .orElseGet(() -> StepCommand.due(game, taker));
    }
}
