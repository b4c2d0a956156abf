package dev.ritualist.soak;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.rules.Refused;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** All that the seats of one table were told, to hold the server to. It throws {@link Refused} at a broken promise. */
final class Witness {
    private final Map<String, Long> seqById = new HashMap<>();
    private final Set<String> refused = new HashSet<>();
    private final String table;

    private long latest;

    private int resent;
    private int duplicates;

    Witness(String table) {
        this.table = table;
    }

    long latest() {
        return latest;
    }

    void resending(int commands) {
        resent += commands;
    }

    void told(String id, long seq) {
        latest = Math.max(latest, seq);
        long first = seqById.computeIfAbsent(id, unused -> seq);
        require(first == seq, id + " was announced as change " + first + " and as " + seq);
    }

    void duplicate(String id, long seq) {
        duplicates++;
        told(id, seq);
    }

    void refused(String id, String code) {
        require(!code.equals("unavailable") && !code.equals("fault"), id + " was refused as " + code);
        refused.add(id);
    }

    /** Once every command is answered, the session's file must hold what was acknowledged, and nothing else. */
    void check(JsonNode file) {
        Map<String, Long> stored = new HashMap<>();
        long seq = 0;
        for (JsonNode change : file.path("changes")) {
            seq++;
            require(change.path("seq").asLong() == seq, "change " + seq + " is missing");
            String id = change.at("/by/id").textValue();
            if (id != null) {
                require(stored.put(id, seq) == null, id + " is stored twice");
                require(!refused.contains(id), id + " was refused, but is stored");
                require(seqById.containsKey(id), id + " is stored, but was never acknowledged");
            }
        }
        seqById.forEach((id, told) -> require(told.equals(stored.get(id)), id + " is not stored as change " + told));
    }

    void require(boolean kept, String otherwise) {
        if (!kept) {
            throw new Refused("fault", "The soak failed at the " + table + " table: " + otherwise + ".");
        }
    }

    int acknowledged() {
        return seqById.size();
    }

    int resent() {
        return resent;
    }

    int duplicates() {
        return duplicates;
    }
}
