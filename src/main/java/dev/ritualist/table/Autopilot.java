package dev.ritualist.table;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Action;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Glance;
import dev.ritualist.rules.Policy;
import dev.ritualist.rules.forecast.Temperament;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What the table will do by itself if nobody acts: a hosted bot's move, a standing order, or the timer's end. */
public final class Autopilot {
    /** How long a standing order holds back for someone who is online. */
    static final long GRACE_MILLIS = 10_000;

    public record Move(Origin by, Action action, long due) {}

    private final Table table;
    private final Predicate<String> online;
    private final Supplier<Optional<Move>> bots;

    public Autopilot(Table table, Predicate<String> online) {
        this(table, online, () -> firstThought(table));
    }

    private Autopilot(Table table, Predicate<String> online, Supplier<Optional<Move>> bots) {
        this.bots = bots;
        this.table = table;
        this.online = online;
    }

    /** {@code beatMillis} is the pause before each automatic move, which lets people follow the play. */
    public Optional<Move> next(long beatMillis) {
        if (table.pace().halt() != null || table.pending().held() != null || isManual()) {
            return Optional.empty();
        }
        long soon = table.counters().movedAt() + beatMillis;
        Optional<Move> timeUp = table.pace().deadline().map(due -> new Move(Origin.TIMER, new Pacing.TimeUp(), due));
        // An order that is only holding back still beats the timer, which would pass for its character.
        long latest = timeUp.map(Move::due).orElse(Long.MAX_VALUE);
        return Stream.of(order(soon, latest), bots.get().map(move -> new Move(move.by(), move.action(), soon)), timeUp)
                .flatMap(Optional::stream)
                .min(Comparator.comparingLong(Move::due));
    }

    /** The same, once the hosted bots have thought, and have come to this move or to none. */
    public Autopilot withBotMove(Optional<Move> move) {
        return new Autopilot(table, online, () -> move);
    }

    /** Whether the hosted bots of this table's game take time to think. */
    public static boolean ponders(Table table) {
        return table.game().system().strategist(Temperament.BOLD).isPresent();
    }

    /** The hosted bots' considered move, which is slow work. */
    public static Optional<Move> ponder(Table table) {
        GameSystem<?> system = table.game().system();
        return hostedBots(table)
                .flatMap(seat -> {
                    Temperament temperament = requireNonNullElse(seat.temperament(), Temperament.BOLD);
                    return move(table, seat, system.strategist(temperament).orElseGet(system::bot)).stream();
                })
                .findFirst();
    }

    private boolean isManual() {
        for (Seat seat : table.seating().seats().values()) {
            if (seat.kind() == Seat.Kind.HOSTED_BOT) {
                return false;
            }
        }
        return table.pace().timer() == null && table.seating().orders().isEmpty();
    }

    private static Optional<Move> firstThought(Table table) {
        return hostedBots(table)
                .flatMap(seat -> move(table, seat, table.game().system().bot()).stream())
                .findFirst();
    }

    private static Stream<Seat> hostedBots(Table table) {
        return table.seating().seats().values().stream().filter(seat -> seat.kind() == Seat.Kind.HOSTED_BOT);
    }

    private static Optional<Move> move(Table table, Seat seat, Policy policy) {
        return BotManners.choose(policy, seat.id(), new SeatGlance(table, seat.id()))
                .map(choice -> new Move(new Origin(seat.id(), null, Origin.Via.BOT), choice.command(), 0));
    }

    /** In a reaction, where the first claim wins, orders wait for as long as someone online has yet to answer. */
    private Optional<Move> order(long soon, long latest) {
        if (table.seating().orders().isEmpty()) {
            return Optional.empty();
        }
        Awaiting awaiting = Awaiting.of(table);
        Optional<Move> first = Optional.empty();
        long due = soon;
        for (String character : awaiting.characters()) {
            Seat player = table.seating().playerOf(character);
            Optional<Move> ordered = ordered(character, player);
            first = first.or(() -> ordered);
            if (player.isPerson() && online.test(player.id())) {
                boolean mayClaim = awaiting.reaction() && ordered.isEmpty();
                due = Math.max(due, mayClaim ? Long.MAX_VALUE : table.counters().movedAt() + GRACE_MILLIS);
            }
        }
        long when = Math.min(due, latest);
        return first.filter(move -> when != Long.MAX_VALUE).map(move -> new Move(move.by(), move.action(), when));
    }

    private Optional<Move> ordered(String character, Seat player) {
        List<String> given = table.seating().ordersOf(character).orders();
        Glance glance = new SeatGlance(table, player.id());
        return table.game().manual().standingOrders().stream()
                .filter(order -> given.contains(order.name()))
                .flatMap(order -> order.policy().choose(character, glance).stream())
                .map(Choice::command)
                .findFirst()
                .or(() ->
                        Pacing.harmless(table, character).filter(pass -> !given.isEmpty() && !online.test(player.id())))
                .map(action -> new Move(new Origin(player.id(), null, Origin.Via.STANDING_ORDER), action, 0));
    }
}
