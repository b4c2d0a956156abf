package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ritualist.dice.Dice;
import dev.ritualist.rules.Action;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.world.Terms;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.gm.AddRitual;
import dev.ritualist.systems.sf1e.gm.SetResult;
import dev.ritualist.systems.sf1e.round.CloseRound;
import dev.ritualist.systems.sf1e.view.RitualPart;
import dev.ritualist.systems.sf1e.view.ScriptPart;
import dev.ritualist.table.Awaiting;
import dev.ritualist.table.PaceCommand;
import dev.ritualist.table.Seat;
import dev.ritualist.table.SetupCommand;
import dev.ritualist.table.Submission;
import dev.ritualist.table.TestTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lia, Ari, Bo and Cy at a real table, with Test Ward. Damage dice always show 3, 5, 7 and 9, so 4d12 is 24. */
abstract class AtTheTable {
    static final String WARD = "test-ward";
    static final String GM = Seat.GM;
    static final int S1 = 1;
    static final int S2 = 2;
    static final int S3 = 3;
    static final int S4 = 4;
    static final int S5 = 5;
    static final int S6 = 6;

    final TestTable table = new TestTable(new Sf1e(), Map.of());
    final Player lia = new Player(this, new Sheets("Lia", 10, 5, 4, 6, 20, 30, 3));
    final Player ari = new Player(this, new Sheets("Ari", 8, 4, 7, 3, 25, 30, 4));
    final Player bo = new Player(this, new Sheets("Bo", 6, 2, 5, 2, 30, 35, 2));
    final Player cy = new Player(this, new Sheets("Cy", 7, 3, 3, 5, 10, 20, 2));

    String levels = "2";
    String assistants = "any";
    String roundLength = "1 hour";
    private final List<String> script = new ArrayList<>(List.of(
            "Prepare the Area (Mysticism; retry)",
            "Gather Power (Mysticism; fire damage, retry)",
            "Invoke Entity (Will; fire damage)",
            "Sacrifice (Resolve)",
            "Shape Power (Fortitude; sickened for 1 day, retry)",
            "Release Power (Mysticism; fire damage, failure)"));
    private long start;
    private boolean late;

    AtTheTable() {
        lia.sheet.knows(null, 2);
        lia.sheet.credits = 5_000;
        ari.sheet.knows(null, 2);
        bo.sheet.resistances.put("fire", 5);
        cy.sheet.practice.put(WARD, GameTime.DAY);
    }

    static int d20(int face) {
        return face;
    }

    void rewrite(int step, String as) {
        script.set(step - 1, as);
    }

    void houseRule(String setting, boolean value) {
        // The table refuses a change that changes nothing, and only these two rules start switched on.
        if (value != (setting.equals("harmonizeStacks") || setting.equals("salvageDcRisesUnlearned"))) {
            gm(new SetupCommand.ChangeSettings(Map.of(setting, value)));
        }
    }

    /** Seats the four and adds the ritual, without beginning it. */
    void gather() {
        Stream.of(lia, ari, bo, cy).forEach(player -> table.seat(player.sheet.written()));
        String block = "Test Ward - Level %s\nScript: %s\nAssistants: %s\nRound Length: %s";
        gm(new AddRitual(block.formatted(levels, String.join(", ", script), assistants, roundLength), null, null));
    }

    /** Begins with all four present, and has the GM wave the ritual on to this step. */
    void at(int step) {
        gather();
        lia.begins(2, ari, bo, cy);
        skipTo(step);
    }

    void at(int step, String as) {
        rewrite(step, as);
        at(step);
    }

    void skipTo(int step) {
        while (ritual().step() < step) {
            gm(new SetResult(true));
        }
        start = game().clock();
    }

    void gm(Action action) {
        send(GM, action);
    }

    /** Everyone who is left passes, in every reaction window until the round closes. */
    void theRestPass() {
        while (ritual().phase() != Phase.OPEN) {
            nobodySteps();
        }
    }

    /** Everyone who is left passes, in this window only. */
    void nobodySteps() {
        gm(new PaceCommand.MoveOn());
    }

    void closeRound() {
        gm(new CloseRound());
    }

    void send(String seat, Action action, int... d20s) {
        long before = rolls(20);
        table.dice.clear();
        table.dice.willShow(d20s);
        IntStream.range(0, 4).forEach(handful -> table.dice.willShow(3, 5, 7, 9));
        table.send(seat, late ? table.late(action) : Submission.of(action));
        assertThat(rolls(20) - before).as("d20s rolled by %s", action).isEqualTo(d20s.length);
    }

    /** Checks that a move is refused for this reason, and that it changes nothing and uses no dice. */
    String refused(String code, Runnable move) {
        Game before = game();
        int rolls = table.dice.rolled().size();
        Refused refused = assertThrows(Refused.class, move::run);
        assertThat(refused.refusal().code()).as(refused.getMessage()).isEqualTo(code);
        assertThat(game()).isEqualTo(before);
        assertThat(table.dice.rolled()).hasSize(rolls);
        return refused.getMessage();
    }

    /** Checks that a move is refused when it is sent for the window that has just ended. */
    String tooLate(Runnable move) {
        late = true;
        String message = refused("too-late", move);
        late = false;
        return message;
    }

    Game game() {
        return table.game(Game.class);
    }

    RitualPart ritual() {
        return (RitualPart) table.view(GM).get("ritual");
    }

    ScriptPart script() {
        return (ScriptPart) table.view(GM).get("script");
    }

    Awaiting waiting() {
        return (Awaiting) table.view(GM).get("waiting");
    }

    /** How things stand: "S3", "S2 martyr", "complete" or "failed". */
    String standing() {
        RitualPart ritual = ritual();
        if (ritual.status() != RitualPart.Status.CASTING) {
            return Terms.of(ritual.status().name());
        }
        return "S" + ritual.step()
                + (ritual.phase() == Phase.OPEN
                        ? ""
                        : " " + Terms.of(ritual.phase().name()));
    }

    /** Game hours since the test's first step. */
    double hours() {
        return (game().clock() - start) / (double) GameTime.HOUR;
    }

    /** Every check in the log, as "16 vs 16". */
    List<String> checks() {
        return table.lines(GM).stream()
                .map(line -> (Reader.ShownRoll) line.get("roll"))
                .filter(roll -> roll != null && roll.dc() != null)
                .map(roll -> roll.total() + " vs " + roll.dc())
                .toList();
    }

    long rolls(int sides) {
        return table.dice.rolled().stream()
                .filter(dice -> dice.sides() == sides)
                .mapToInt(Dice::count)
                .sum();
    }
}
