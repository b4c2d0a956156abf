package dev.ritualist.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Performs Gate over and over, with a rest after every eighth. To stay cheaper than the server, it keeps each player's
 * latest choices as text, and parses only whom the table is waiting for.
 */
final class GateTable extends Seated {
    private static final int LEADER = 1;
    private static final List<String> STEPS =
            List.of("prepareTheArea", "gatherPower", "shapePower", "releasePower", "openTheWay", "pass");
    private static final List<String> HELP = List.of("harmonize", "salvageRitual", "pass");
    private static final String WAITING = "\"waiting\":";
    private static final String SHEET = """
            {"action":"addCharacter","character":{"name":"%s","level":20,"skills":{"mysticism":{"bonus":%d,"ranks":20}},
             "saves":{"fortitude":15,"reflex":15,"will":18},"stamina":{"max":999},"hp":{"max":999},
             "rituals":{"gate":{"learned":6}}}}""";
    private static final String BEGIN = """
            {"action":"beginRitual","ritual":"gate","level":6,"leader":"%s","assistants":["%s","%s","%s","%s"]}""";

    /** Each table's characters have names of their own, as they would, so that no table's work does for another. */
    private final List<String> party;

    private final String[] choices = new String[SEATS];
    private String waiting = WAITING + "null";
    private int characters;
    private int lulls;

    GateTable(Load load, Venue venue, int number) {
        super(load, venue, Map.of("system", "sf1e"));
        party = Copy.each(PARTY, name -> name + Integer.toString(number, Character.MAX_RADIX));
    }

    @Override
    void read(int seat, String message) {
        if (seat > 0 && message.contains("\"choices\":")) {
            choices[seat] = message;
        }
        if (seat == LEADER && message.contains(WAITING)) {
            waiting = message;
        }
    }

    @Override
    List<Move> moves() {
        if (characters < PARTY.size()) {
            String name = Words.title(party.get(characters++));
            return List.of(new Move(characters, SHEET.formatted(name, characters == LEADER ? 22 : 20)));
        }
        int part = waiting.indexOf(WAITING) + WAITING.length();
        if (waiting.startsWith("null", part)) {
            return List.of(
                    ++lulls % 9 == 0
                            ? new Move(0, "{\"action\":\"restParty\"}")
                            : new Move(LEADER, BEGIN.formatted(party.toArray())));
        }
        List<Move> moves = new ArrayList<>();
        for (JsonNode actor : Json.object(object(waiting, part).getBytes(UTF_8)).path("characters")) {
            int seat = party.indexOf(actor.asText()) + 1;
            Move move = new Move(seat, preferred(choices[seat], seat == LEADER ? STEPS : HELP));
            moves.add(move);
            // Only the first to salvage may.
            if (move.command().contains("salvageRitual")) {
                break;
            }
        }
        return moves.isEmpty() ? List.of(new Move(0, "{\"action\":\"closeRound\"}")) : moves;
    }

    /** An assistant who can no longer help or pass is awaited only to take the step. */
    private static String preferred(String message, List<String> actions) {
        int from = message.indexOf("\"choices\":");
        for (String action : actions) {
            for (int at = message.indexOf("{\"command\":", from);
                    at > 0;
                    at = message.indexOf("{\"command\":", at + 1)) {
                String command = object(message, message.indexOf('{', at + 1));
                if (command.contains(action)) {
                    return command;
                }
            }
        }
        if (actions.equals(STEPS)) {
            throw new IllegalStateException("Someone is awaited, with nothing to do");
        }
        return preferred(message, STEPS);
    }

    /** The object that starts here, which has no other inside it. */
    private static String object(String message, int start) {
        return message.substring(start, message.indexOf('}', start) + 1);
    }
}
