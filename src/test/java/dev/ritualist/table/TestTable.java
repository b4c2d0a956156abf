package dev.ritualist.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ritualist.dice.DiceSource;
import dev.ritualist.dice.FixedDice;
import dev.ritualist.dice.ServerDice;
import dev.ritualist.rules.Action;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Glance;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Sheet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A real table with no server round it: fixed dice, a clock that the test sets, and its whole history to hand. */
public final class TestTable {
    public final FixedDice dice = new FixedDice();
    private final List<Recollection> history = new ArrayList<>();
    private final Set<String> online = new HashSet<>();
    private DiceSource source = dice;
    private Table table;
    private long now = 1_000_000;

    public TestTable(GameSystem<?> system, Map<String, Object> settings) {
        this(system, new OpenSession("Test", settings, false, false));
    }

    /** With seeded dice from the first change on, so that its seals are good. */
    public TestTable(GameSystem<?> system, OpenSession opening, long seed) {
        rolling(seed).open(system, opening);
    }

    public TestTable(GameSystem<?> system, OpenSession opening) {
        open(system, opening);
    }

    private void open(GameSystem<?> system, OpenSession opening) {
        table = Table.bare(system);
        send(Origin.HOST, Submission.of(opening));
    }

    /** From now on, rolls seeded dice in place of the fixed ones. */
    public TestTable rolling(long seed) {
        source = new ServerDice(Long.toString(seed).getBytes(UTF_8));
        return this;
    }

    public Table table() {
        return table;
    }

    public <S> S game(Class<S> type) {
        return type.cast(table.game().state());
    }

    public List<Change> changes() {
        return history.stream().map(Recollection::change).toList();
    }

    public String join(String name) {
        send(Origin.NOBODY, Submission.of(new Admission.Join(name, false, 0)));
        return table.seating().newest();
    }

    /** Seats a new player with this character, and gives their seat. */
    @SuppressWarnings("unchecked")
    public String seat(Sheet<?> sheet) {
        String seat = join(sheet.name() + "'s player");
        send(seat, new CharacterCommand.AddCharacter((Sheet<Object>) sheet, null));
        return seat;
    }

    public String seatOf(String character) {
        return table.seating().playerOf(character).id();
    }

    public Change gm(Action action) {
        return send(Seat.GM, action);
    }

    /** Throws {@link Refused} if it is not accepted. */
    public Change send(String seat, Action action) {
        return send(seat, Submission.of(action));
    }

    public Change send(String seat, Submission submission) {
        return send(Origin.client(seat, "id" + table.seq()), submission);
    }

    private Change send(Origin by, Submission submission) {
        Recollection recalled = submission.action() instanceof TableCommand command
                ? command.recalls(table)
                        .filter(seq -> seq >= 1 && seq <= table.seq())
                        .map(seq -> history.get(seq.intValue() - 1))
                        .orElse(null)
                : null;
        Turn.Decided decided = new Turn(table, by, submission, now, source, recalled).decide();
        table = decided.table();
        history.add(new Recollection(decided.change(), table));
        return decided.change();
    }

    public Refusal refusal(String seat, Action action) {
        return refusal(seat, Submission.of(action));
    }

    /** Fails the test unless the submission is refused. */
    public Refusal refusal(String seat, Submission submission) {
        try {
            throw new AssertionError("It was accepted: " + send(seat, submission));
        } catch (Refused refused) {
            return refused.refusal();
        }
    }

    /** The action as sent for the window that has just ended. */
    public Submission late(Action action) {
        return new Submission(action, table.window() - 1, null, false);
    }

    public List<Choice> choices(String seat) {
        return new View(table).offers(seat).choices();
    }

    @SuppressWarnings("unchecked")
    public List<Choice> tools() {
        return (List<Choice>) view(Seat.GM).get(View.TOOLS);
    }

    public List<Offers.Barred> barred(String seat) {
        return new View(table).offers(seat).barred();
    }

    public Rehearsal preview(String seat, Action action) {
        return Rehearsal.of(table, seat, Submission.of(action));
    }

    public Map<String, Object> view(String seat) {
        return new View(table).whole(seat);
    }

    public static Glance glance(Table table, String seat) {
        return new SeatGlance(table, seat);
    }

    public Glance glance(String seat) {
        return new SeatGlance(table, seat);
    }

    public List<Map<String, Object>> lines(String seat) {
        return changes().stream()
                .flatMap(change -> Log.read(change, table, seat).stream())
                .map(TestTable::fields)
                .toList();
    }

    /** It throws if two facts share a name. */
    private static Map<String, Object> fields(Log.Entry entry) {
        Stream<Line.Fact> own = Stream.of(new Line.Fact("type", entry.type()), new Line.Fact("text", entry.text()));
        return Stream.concat(own, entry.facts().stream()).collect(Collectors.toMap(Line.Fact::name, Line.Fact::value));
    }

    /** The text of every line that this seat can read. */
    public List<String> log(String seat) {
        return lines(seat).stream().map(line -> (String) line.get("text")).toList();
    }

    public void online(String... seats) {
        online.clear();
        online.addAll(List.of(seats));
    }

    public long now() {
        return now;
    }

    /** Lets this much real time go by, in which bots, standing orders and timers do whatever falls due. */
    public void elapse(Duration time) {
        long end = now + time.toMillis();
        Stream.generate(() -> new Autopilot(table, online::contains).next(0).filter(move -> move.due() <= end))
                .takeWhile(Optional::isPresent)
                .map(Optional::get)
                .forEach(move -> {
                    now = Math.max(now, move.due());
                    send(move.by(), Submission.of(move.action()));
                });
        now = end;
    }
}
