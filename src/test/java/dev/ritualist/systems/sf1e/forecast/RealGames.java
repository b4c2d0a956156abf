package dev.ritualist.systems.sf1e.forecast;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ritualist.dice.ServerDice;
import dev.ritualist.rules.Expiry;
import dev.ritualist.systems.sf1e.game.Ending;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Progress;
import dev.ritualist.systems.sf1e.game.Round;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.table.Autopilot;
import dev.ritualist.table.Origin;
import dev.ritualist.table.SeatCommand;
import dev.ritualist.table.Submission;
import dev.ritualist.table.Table;
import dev.ritualist.table.TestTable;
import dev.ritualist.table.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts of games that bold hosted bots play at a real table, on the server's dice. */
record RealGames(int played, int completed, int dropped) {
    static RealGames of(TestTable begun, int games) {
        begun.game(Game.class).casting().circle().present().forEach(id -> begun.gm(new SeatCommand.AddBot(id)));
        // Bots decide alike whenever they see the same, so they need be asked only once.
        Map<List<Object>, Autopilot.Move> decided = new HashMap<>();
        int completed = 0;
        int dropped = 0;
        for (int seed = 0; seed < games; seed++) {
            ServerDice dice = new ServerDice(Integer.toString(seed).getBytes(UTF_8));
            Table table = begun.table();
            while (game(table).isCasting()) {
                Table asked = table;
                Autopilot.Move move = decided.computeIfAbsent(
                        seen(game(table)), unused -> Autopilot.ponder(asked).orElseThrow());
                Origin by = Origin.client(move.by().seat(), "id" + table.seq());
                table = new Turn(table, by, Submission.of(move.action()), 0, dice, null)
                        .decide()
                        .table();
            }
            completed += game(table).casting().ledger().end().ending() == Ending.COMPLETED ? 1 : 0;
            dropped += game(table).party().values().stream().anyMatch(Ritualist::isDown) ? 1 : 0;
        }
        return new RealGames(games, completed, dropped);
    }

    /** How far a count's share may be from the truth, at 99% confidence. */
    double error(double chance) {
        return 2.576 * Math.sqrt(chance * (1 - chance) / played);
    }

    private static Game game(Table table) {
        return (Game) table.game().state();
    }

    private static List<Object> seen(Game game) {
        Round round = game.round();
        Wound wound = round.wound();
        Progress progress = game.casting().progress();
        List<Object> seen = new ArrayList<>(Arrays.asList(
                progress.step(),
                progress.misses() > 0,
                progress.pauses() > 0,
                progress.pledges(),
                round.phase(),
                round.acted(),
                round.passed(),
                round.declared(),
                round.harmony(),
                wound == null
                        ? null
                        : List.of(
                                wound.victim(),
                                wound.harm().damage(),
                                wound.before().endurance())));
        for (Ritualist who : game.party().values()) {
            seen.add(List.of(who.vitals().endurance(), who.credits()));
            seen.add(who.conditions().stream()
                    .map(held -> held.name() + Expiry.words(held.until(), game.clock()))
                    .toList());
        }
        return seen;
    }
}
