package dev.ritualist.imports.secondedition;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Attribute;
import dev.ritualist.systems.secondedition.check.Proficiency;
import dev.ritualist.systems.secondedition.check.Tradition;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Known;
import dev.ritualist.systems.secondedition.sheet.Slot;
import dev.ritualist.systems.secondedition.sheet.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A character's sources of spells, as they are being read. */
final class Caster {
    static final int HIGHEST_RANK = 10;

    /** One source. Its slots run from cantrips up. */
    static final class Entry {
        final List<Integer> slots = new ArrayList<>();
        final List<Slot> prepared = new ArrayList<>();
        private final Map<String, Known> spells = new LinkedHashMap<>();
        private final ObjectNode fields = Json.PLAIN.createObjectNode();
        final String name;
        final Source.Kind kind;

        private Entry(String name, Source.Kind kind) {
            this.name = name;
            this.kind = kind;
        }

        /** A repertoire may have a spell at several ranks. A spellbook has it once, at the lowest. */
        void know(String spell, int rank, boolean signature, @Nullable Integer uses) {
            String id = Words.id(spell);
            boolean byRank = kind == Source.Kind.SPONTANEOUS || kind == Source.Kind.INNATE;
            if (!id.isEmpty()) {
                spells.putIfAbsent(byRank ? id + " " + rank : id, new Known(id, spell, rank, signature, false, uses));
            }
        }

        void prepare(String spell, int rank) {
            prepared.add(new Slot(Words.id(spell), rank));
        }

        void set(String field, @Nullable Object value) {
            if (value != null) {
                fields.set(field, Json.PLAIN.valueToTree(value));
            }
        }

        void castsWith(Build build, @Nullable Attribute attribute, Proficiency proficiency, int toAttack, int toDc) {
            set("attribute", attribute);
            set("proficiency", proficiency);
            set("attack", build.total(attribute, proficiency, toAttack));
            set("spellDc", build.total(attribute, proficiency, 10 + toDc));
        }
    }

    private final Build build;
    private final List<Entry> entries = new ArrayList<>();

    Caster(Build build) {
        this.build = build;
    }

    /** A divine font is known by its name. */
    Entry add(String name, Source.Kind kind, JsonNode tradition) {
        boolean font =
                Words.id(name).matches("(.*-)?font(-.*)?") && kind != Source.Kind.FOCUS && kind != Source.Kind.INNATE;
        Entry entry = new Entry(
                Words.distinct(name, " ", taken -> entries.stream().anyMatch(other -> other.name.equals(taken))),
                font ? Source.Kind.FONT : kind);
        entry.set("name", entry.name);
        entry.set("kind", entry.kind);
        Stream.of(Tradition.values())
                .filter(known -> known.name().equalsIgnoreCase(tradition.asText()))
                .findFirst()
                .ifPresentOrElse(
                        known -> entry.set("tradition", known),
                        () -> build.draft.ask(
                                "casting." + entries.size() + ".tradition",
                                "The file does not give the tradition of " + Words.quote(name) + "."));
        entries.add(entry);
        Refusal.enforce(Refusal.outside(entries.size(), 0, 100, "The number of sources of spells"));
        return entry;
    }

    /** The source with the most slots is their class's, unless it is an archetype's. */
    void finish(Predicate<Entry> archetype) {
        List<Entry> slotted = entries.stream()
                .filter(entry -> entry.kind == Source.Kind.PREPARED || entry.kind == Source.Kind.SPONTANEOUS)
                .toList();
        Optional<CasterClass> own = Stream.of(CasterClass.values())
                .filter(known -> known.name().equalsIgnoreCase(build.className))
                .findFirst();
        slotted.stream().filter(archetype).forEach(entry -> entry.set("casterClass", CasterClass.ARCHETYPE));
        slotted.stream()
                .filter(archetype.negate())
                .max(Comparator.comparingInt(entry -> entry.slots.stream().reduce(0, Integer::sum)))
                .ifPresent(entry -> entry.set("casterClass", own.orElse(null)));
        for (Entry entry : entries) {
            int ranks = entry.slots.size();
            while (ranks > 1 && entry.slots.get(ranks - 1) == 0) {
                ranks--;
            }
            entry.set("slots", entry.slots.subList(0, ranks));
            entry.set("spells", entry.spells.values());
            entry.set("prepared", entry.prepared);
            if (entry.kind == Source.Kind.PREPARED && entry.prepared.isEmpty() && !entry.spells.isEmpty()) {
                build.draft.estimated(
                        "casting." + entries.indexOf(entry) + ".prepared",
                        "The file does not say what is prepared from " + Words.quote(entry.name)
                                + ", so Ritualist fills the slots.");
            }
        }
        build.draft.put("casting", entries.stream().map(entry -> entry.fields).toList());
    }

    /** Whether more than one source has slots, and is neither a font nor an archetype's. */
    boolean unexplained() {
        return entries.stream()
                        .filter(entry -> entry.kind != Source.Kind.FONT && !entry.slots.isEmpty())
                        .filter(entry ->
                                !entry.fields.path("casterClass").asText().equals("archetype"))
                        .count()
                > 1;
    }

    /** A point for each focus spell that is no cantrip, up to 3. */
    int focusPool() {
        return (int) Math.min(
                3,
                entries.stream()
                        .filter(entry -> entry.kind == Source.Kind.FOCUS)
                        .flatMap(entry -> entry.spells.values().stream())
                        .filter(known -> !Objects.equals(known.rank(), 0))
                        .count());
    }
}
