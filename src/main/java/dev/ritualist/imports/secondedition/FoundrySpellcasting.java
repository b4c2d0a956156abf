package dev.ritualist.imports.secondedition;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.imports.Basics;
import dev.ritualist.imports.Draft;
import dev.ritualist.imports.Tree;
import dev.ritualist.imports.foundry.Document;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Proficiency;
import dev.ritualist.systems.secondedition.sheet.Source;
import dev.ritualist.systems.secondedition.sheet.Spent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A Foundry character's spells, slots, rituals, and the staves, wands and scrolls that they carry. */
final class FoundrySpellcasting {
    private static final Pattern OF_AN_ITEM = Pattern.compile("(?i)\\b(staff|wand|scroll)s?\\b");
    private static final Map<String, Source.Kind> KINDS = Map.of(
            "prepared",
            Source.Kind.PREPARED,
            "spontaneous",
            Source.Kind.SPONTANEOUS,
            "focus",
            Source.Kind.FOCUS,
            "innate",
            Source.Kind.INNATE);

    private final Document actor;
    private final Build build;
    private final Ranks ranks;
    private final Bonuses bonuses;
    private final Caster caster;
    private final Map<String, Document> spells = new LinkedHashMap<>();
    private final List<Spent.Use> used = new ArrayList<>();
    private int highestSlot;

    FoundrySpellcasting(Document actor, Build build, Ranks ranks, Bonuses bonuses) {
        this.actor = actor;
        this.build = build;
        this.ranks = ranks;
        this.bonuses = bonuses;
        caster = new Caster(build);
        actor.items("spell").forEach(spell -> spells.put(spell.id(), spell));
    }

    void read() {
        Draft draft = build.draft;
        Predicate<Document> isRitual = spell -> spell.at("/ritual").isObject()
                || spell.at("/category/value").asText().equals("ritual");
        draft.put(
                "rituals",
                spells.values().stream()
                        .filter(isRitual)
                        .map(ritual -> Words.id(ritual.name()))
                        .toList());
        spells.values().removeIf(isRitual);
        Set<String> kept = new HashSet<>();
        List<String> ofItems = new ArrayList<>();
        for (Document entry : actor.items("spellcastingEntry")) {
            Source.Kind kind = KINDS.get(entry.at("/prepared/value").asText());
            if (kind == null || OF_AN_ITEM.matcher(entry.name()).find()) {
                ofItems.add(entry.name());
            } else {
                source(entry, kind);
                kept.add(entry.id());
            }
        }
        boolean classCasts = actor.item("class").at("/spellcasting").asInt(1) > 0;
        caster.finish(entry -> !classCasts || entry.name.matches("(?i).*(archetype|dedication).*"));
        Basics.skip(
                draft,
                "casting",
                ofItems.isEmpty()
                        ? "These spells belong to no source"
                        : "Spells from " + Words.list(ofItems) + " or from no source are left out",
                spells.values().stream()
                        .filter(spell -> !kept.contains(sourceOf(spell)))
                        .map(Document::name)
                        .toList());
        if (caster.unexplained() && actor.items().anyMatch(item -> item.hasTrait("staff"))) {
            draft.estimated(
                    "casting", "They have slots besides their class's, which may only stand for a staff's charges.");
        }
        Integer focusLeft = Tree.number(actor.at("/resources/focus/value"));
        int focusSpent = focusLeft == null ? 0 : Math.max(0, caster.focusPool() - Math.max(0, focusLeft));
        if (focusSpent > 0 || !used.isEmpty()) {
            draft.put("spent.slots", used);
            draft.put("spent.focus", focusSpent);
            draft.put("spent.prepared", true);
        }
        draft.put(
                "items", actor.items().map(this::item).flatMap(Optional::stream).toList());
    }

    private void source(Document stored, Source.Kind kind) {
        Caster.Entry entry =
                caster.add(stored.name().isEmpty() ? "Spells" : stored.name(), kind, stored.at("/tradition/value"));
        Proficiency proficiency = Build.proficiency(
                Math.max(1, Math.max(stored.at("/proficiency/value").asInt(), ranks.spellcasting())));
        entry.castsWith(
                build,
                Build.attribute(stored.at("/ability/value")).orElse(null),
                proficiency,
                bonuses.to("all", "spell-attack", "spell-attack-roll", "attack", "attack-roll"),
                bonuses.to("all", "spell-dc"));
        List<Document> own = spells.values().stream()
                .filter(spell -> sourceOf(spell).equals(stored.id()))
                .toList();
        own.forEach(spell -> know(entry, spell));
        if (kind == Source.Kind.FOCUS || kind == Source.Kind.INNATE) {
            return;
        }
        if (stored.at("/prepared/flexible").asBoolean()) {
            build.draft.estimated(
                    "casting", Words.quote(entry.name) + " is flexible, but is read as plain prepared casting.");
        }
        for (int rank = 0; rank <= Caster.HIGHEST_RANK; rank++) {
            JsonNode slots = stored.at("/slots/slot" + rank);
            int max = Math.min(30, slots.path("max").asInt());
            // A repertoire's cantrips need no slots, so Foundry counts none.
            entry.slots.add(
                    rank == 0 && max == 0
                            ? (int) own.stream()
                                    .filter(spell -> spell.hasTrait("cantrip"))
                                    .count()
                            : max);
            highestSlot = max > 0 ? Math.max(highestSlot, rank) : highestSlot;
            if (kind == Source.Kind.PREPARED) {
                prepare(
                        entry,
                        slots.path("prepared")
                                .valueStream()
                                .limit(Math.max(0, max))
                                .toList(),
                        rank);
            } else if (!own.isEmpty()) {
                spend(entry, own.get(0), rank, max - slots.path("value").asInt(max));
            }
        }
    }

    private void know(Caster.Entry entry, Document spell) {
        int rank = spell.hasTrait("cantrip")
                ? 0
                : spell.at("/location/heightenedLevel", "/level/value").asInt(1);
        boolean innate = entry.kind == Source.Kind.INNATE;
        int uses = rank == 0 ? 0 : spell.at("/location/uses/max").asInt(1);
        entry.know(spell.name(), rank, spell.at("/location/signature").asBoolean(), innate ? uses : null);
        if (innate) {
            spend(entry, spell, rank, uses - spell.at("/location/uses/value").asInt(uses));
        }
    }

    private void prepare(Caster.Entry entry, List<JsonNode> slots, int rank) {
        for (JsonNode slot : slots) {
            Document spell = spells.get(slot.path("id").asText());
            if (spell != null) {
                entry.prepare(spell.name(), rank);
                spend(entry, spell, rank, slot.path("expended").asBoolean() ? 1 : 0);
            }
        }
    }

    private void spend(Caster.Entry entry, Document spell, int rank, int times) {
        if (rank > 0 && times > 0) {
            used.addAll(
                    Collections.nCopies(Math.min(30, times), new Spent.Use(entry.name, Words.id(spell.name()), rank)));
        }
    }

    /** A staff is prepared with as many charges as the rank of their highest slot. */
    private Optional<Map<String, Object>> item(Document item) {
        String kind = item.at("/category", "/consumableType/value").asText();
        Integer rank = Tree.number(item.at("/spell/system/location/heightenedLevel", "/spell/system/level/value"));
        if (item.is("consumable") && kind.matches("wand|scroll") && rank != null) {
            return Optional.of(new TreeMap<>(Map.of(
                    "name",
                    item.name(),
                    "kind",
                    kind,
                    "rank",
                    rank,
                    "used",
                    item.at("/uses/value").asInt(1) == 0)));
        }
        if (item.is("weapon") && item.hasTrait("staff")) {
            build.draft.estimated("items", "A staff is taken to have all its charges.");
            return Optional.of(new TreeMap<>(Map.of("name", item.name(), "kind", "staff", "charges", highestSlot)));
        }
        return Optional.empty();
    }

    private static String sourceOf(Document spell) {
        return spell.at("/location/value").asText();
    }
}
