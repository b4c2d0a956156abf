package dev.ritualist.exports;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Refused;
import dev.ritualist.table.Change;
import dev.ritualist.table.Log;
import dev.ritualist.table.Seat;
import dev.ritualist.table.Table;
import dev.ritualist.table.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * A whole session as one file: the changes as the GM may know them. It has no token, no invite and no key, so wherever
 * it is opened the session gets new ones.
 */
public record SessionFile(Codec codec, List<Change> changes, Table table) {
    private static final String FORMAT = "ritualist-session";
    private static final int VERSION = 1;
    private static final String CHANGES = "changes";

    /** One change to a line. */
    public static String write(Codec codec, List<Change> changes, Table table) {
        String heading = "{\"format\":%s,\"version\":%s,\"system\":%s,\"name\":%s,\"changes\":[\n"
                .formatted(
                        Json.write(FORMAT),
                        VERSION,
                        Json.write(codec.system().id()),
                        Json.write(table.setup().name()));
        StringJoiner file = new StringJoiner(",\n", heading, "\n]}\n");
        changes.forEach(change -> file.add(codec.write(change.knownTo(Seat.GM))));
        return file.toString();
    }

    /** Replays it to the end, or throws {@link Refused} with the cause. */
    public static SessionFile read(byte[] bytes, Systems systems) {
        ObjectNode file = heading(bytes);
        if (!file.path("format").asText().equals(FORMAT)) {
            throw foreign();
        }
        if (file.path("version").asInt() != VERSION) {
            throw new Refused("invalid", "That session comes from a newer Ritualist. Upgrade this one to open it.");
        }
        Codec codec = systems.codec(file.path("system").asText());
        List<Change> changes = new ArrayList<>();
        Json.forEachIn(CHANGES, bytes, change -> {
            try {
                changes.add(codec.read(change, Change.class));
            } catch (Refused unreadable) {
                throw damaged("change " + (changes.size() + 1) + " cannot be read");
            }
        });
        if (changes.isEmpty()) {
            throw foreign();
        }
        try {
            Table table = Table.bare(codec.system()).after(changes, Map.of());
            // Its seats must be able to see it, too.
            table.seating().seat(Seat.GM);
            codec.write(new View(table).whole(Seat.GM));
            changes.forEach(change -> Log.read(change, table, Seat.GM));
            return new SessionFile(codec, changes, table);
        } catch (RuntimeException e) {
            throw damaged("its changes do not follow from one another");
        }
    }

    /** All of a file but its changes. */
    static ObjectNode heading(byte[] bytes) {
        return Json.objectWithout(CHANGES, bytes);
    }

    private static Refused foreign() {
        return new Refused("invalid", "That is not a session that Ritualist exported.");
    }

    private static Refused damaged(String how) {
        return new Refused("invalid", "That session's file is damaged: " + how + ".");
    }
}
