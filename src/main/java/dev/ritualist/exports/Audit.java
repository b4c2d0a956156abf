package dev.ritualist.exports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.dice.DiceSource;
import dev.ritualist.dice.Hashes;
import dev.ritualist.dice.Notation;
import dev.ritualist.dice.Roll;
import dev.ritualist.dice.Seal;
import dev.ritualist.dice.ServerDice;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Happening;
import dev.ritualist.rules.Refused;
import dev.ritualist.table.Change;
import dev.ritualist.table.DiceEvent;
import dev.ritualist.table.Seat;
import dev.ritualist.table.Thrown;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The checking of a session's dice. It throws {@link Refused} with the first thing that is wrong. */
public final class Audit {
    /** What was found right. {@code secret} counts the throws that could not be checked. */
    public record Findings(int checked, int secret, List<Seal.Mark> seals) {}

    private Audit() {}

    /** Takes an exported session, or a seat's ledger of rolls. */
    public static Findings of(byte[] bytes, Systems systems) {
        ObjectNode file = SessionFile.heading(bytes);
        if (file.path("format").asText().equals(Ledger.FORMAT)) {
            return of(Json.read(file, Ledger.class));
        }
        SessionFile session = SessionFile.read(bytes, systems);
        Findings findings = of(Ledger.of(session.changes(), Seat.GM));
        compareWithLog(session);
        return findings;
    }

    private static Findings of(Ledger ledger) {
        Map<Long, String> commitments = new HashMap<>();
        Deque<Ledger.Sealed> seals = new ArrayDeque<>(ledger.seals());
        long number = 0;
        long seq = 0;
        int checked = 0;
        for (Ledger.Throw made : ledger.made()) {
            // A session's very first change may both seal and throw, before anyone has joined.
            while (!seals.isEmpty() && seals.peek().seq() < Math.max(2, made.seq())) {
                accept(seals.remove(), commitments);
            }
            number++;
            require(made.number() == number && made.seq() > seq, "Throw " + number + " is missing or out of order.");
            seq = made.seq();
            require(commitments.containsKey(number), "Throw " + number + " was not sealed before it was made.");
            if (made.thrown() != null) {
                check(made, made.thrown(), requireNonNull(commitments.get(number)));
                checked++;
            }
        }
        return new Findings(
                checked,
                ledger.made().size() - checked,
                ledger.seals().stream().map(entry -> entry.seal().mark()).toList());
    }

    private static void accept(Ledger.Sealed sealed, Map<Long, String> commitments) {
        if (sealed.anew()) {
            commitments.clear();
        }
        long number = sealed.seal().first();
        require(!commitments.containsKey(number), "Throw " + number + " was sealed twice.");
        for (String commitment : sealed.seal().commitments()) {
            commitments.put(number++, commitment);
        }
    }

    private static void check(Ledger.Throw made, Thrown thrown, String commitment) {
        String which = "Throw " + made.number() + ", in change " + made.seq() + ",";
        require(
                !thrown.secret().isEmpty() && Hashes.of(thrown.secret()).equals(commitment),
                which + " does not have the secret that was sealed for it.");
        for (int index = 0; index < thrown.rolls().size(); index++) {
            Thrown.Fall fall = thrown.rolls().get(index);
            require(
                    fall.dice().sides() <= Notation.MOST_SIDES && fall.dice().canShow(fall.faces()),
                    which + " has impossible faces.");
            DiceSource.Draw draw = new DiceSource.Draw(made.number(), index, requireNonNullElse(made.seed(), ""));
            List<Integer> faces = ServerDice.faces(thrown.secret(), draw, fall.dice());
            require(
                    faces.equals(fall.faces()),
                    which + " shows " + fall.faces() + ", but its secret gives " + faces + ".");
        }
    }

    /** Each change's events must show the rolls of its throw, in order, and no server roll that was never thrown. */
    private static void compareWithLog(SessionFile session) {
        long made = session.changes().stream()
                .filter(change -> change.thrown() != null)
                .count();
        require(made == session.table().counters().rolls(), "Throw " + (made + 1) + " is missing.");
        Set<Roll> everThrown = new HashSet<>();
        List<Roll> held = List.of();
        for (Change change : session.changes()) {
            List<Happening> events = change.events();
            Deque<Roll> due = new ArrayDeque<>(events.contains(new DiceEvent.RollSupplied()) ? held : List.of());
            Stream.ofNullable(change.thrown())
                    .flatMap(thrown -> thrown.rolls().stream())
                    .forEach(fall -> due.add(Roll.rolled(fall.dice(), fall.faces())));
            everThrown.addAll(due);
            List<Roll> shown = serverRolls(session.codec(), change);
            shown.stream().filter(roll -> roll.equals(due.peek())).forEachOrdered(roll -> due.remove());
            require(
                    due.isEmpty() && everThrown.containsAll(shown),
                    "The log of change " + change.seq() + " does not show the dice as they were thrown.");
            held = events.stream().anyMatch(DiceEvent.RollAsked.class::isInstance) ? shown : held;
        }
    }

    private static List<Roll> serverRolls(Codec codec, Change change) {
        return Json.object(codec.write(change).getBytes(UTF_8)).path("events").findParents("entered").stream()
                .map(roll -> codec.read(roll, Roll.class))
                .filter(roll -> !roll.entered())
                .toList();
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new Refused("unfair", otherwise);
        }
    }
}
