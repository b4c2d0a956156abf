package dev.ritualist.imports.secondedition;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.imports.Tree;
import dev.ritualist.imports.foundry.Document;
import dev.ritualist.imports.foundry.Markup;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.text.Paste;
import dev.ritualist.systems.secondedition.spell.Damage;
import dev.ritualist.systems.secondedition.spell.Heightened;
import dev.ritualist.systems.secondedition.spell.Spell;
import dev.ritualist.systems.secondedition.spell.Variant;
import dev.ritualist.systems.secondedition.statblock.Block;
import dev.ritualist.systems.secondedition.statblock.Doubts;
import dev.ritualist.systems.secondedition.statblock.Reach;
import dev.ritualist.systems.secondedition.statblock.Rung;
import dev.ritualist.systems.secondedition.statblock.SpellText;
import dev.ritualist.systems.secondedition.statblock.Times;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The damage, heightening and variants that Foundry keeps as numbers. */
final class FoundryNumbers {
    private static final Pattern PLAIN = Pattern.compile("[1-9]\\d?d[1-9]\\d?(?:[+-]\\d{1,3})?|\\d{1,4}");
    private static final int MOST = 30;

    private final Document item;
    private final Doubts doubts;
    private final int rank;

    FoundryNumbers(Document item, Doubts doubts) {
        this.item = item;
        this.doubts = doubts;
        rank = item.at("/level/value").asInt();
    }

    SpellText.Stored stored() {
        Refusal.enforce(Refusal.outside(
                Math.max(
                        item.at("/overlays").size(),
                        item.at("/damage/value", "/damage").size()),
                0,
                MOST,
                "The number of variants or parts of damage"));
        return new SpellText.Stored(List.copyOf(damage(item).values()), heightening(item), variants());
    }

    static @Nullable String area(Document spell) {
        Integer feet = Tree.number(spell.at("/area/value"));
        String shape = Tree.text(spell.at("/area/type", "/area/areaType"));
        return feet == null || shape == null ? null : feet + "-foot " + shape;
    }

    /** By Foundry's id for each part, which its heightening names. */
    private Map<String, Damage> damage(Document spell) {
        Map<String, Damage> parts = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry :
                spell.at("/damage/value", "/damage").properties()) {
            JsonNode part = entry.getValue();
            String type = Tree.id(Tree.first(part, "/type/value", "/type"));
            String category = Tree.first(part, "/category", "/type/subtype").asText();
            JsonNode written = Tree.first(part, "/formula", "/value");
            String formula = formula(written);
            if (formula != null && category.isEmpty()) {
                String named = type.matches("untyped|healing|") ? null : type;
                parts.put(
                        entry.getKey(),
                        new Damage(
                                formula,
                                named,
                                heals(spell, part, type),
                                part.path("applyMod").asBoolean()));
            } else if (!written.asText().isEmpty()) {
                doubts.skipped(
                        "damage",
                        "The GM rolls " + Words.quote(Paste.oneLine(written.asText() + " " + category + " " + type))
                                + ".");
            }
        }
        return parts;
    }

    private static Damage.@Nullable Heals heals(Document spell, JsonNode part, String type) {
        List<String> kinds = Tree.texts(part.path("kinds"));
        boolean older = kinds.isEmpty() && spell.at("/spellType/value").asText().equals("heal");
        if (!older && !kinds.contains("healing") && !type.equals("healing")) {
            return null;
        }
        if (type.matches("void|negative")) {
            return Damage.Heals.UNDEAD;
        }
        return kinds.contains("damage") || (older && type.equals("positive"))
                ? Damage.Heals.LIVING
                : Damage.Heals.ANYONE;
    }

    private @Nullable String formula(JsonNode written) {
        String formula = Markup.formula(written.asText(), rank).replace(" ", "");
        if (written.asText().contains("@")) {
            doubts.estimated("damage", Words.quote(written.asText()) + " is worked out for rank " + rank + " only.");
        }
        return PLAIN.matcher(formula).matches() ? formula : null;
    }

    private List<Heightened> heightening(Document spell) {
        JsonNode heightening = spell.at("/heightening");
        Integer interval = Tree.number(heightening.path("interval"));
        if (interval != null && heightening.path("type").asText().equals("interval")) {
            List<Damage> added = damage(spell).keySet().stream()
                    .map(id -> new Damage(
                            requireNonNullElse(
                                    formula(heightening.path("damage").path(id)), "0"),
                            null,
                            null,
                            false))
                    .toList();
            if (heightening.path("area").asInt() > 0) {
                doubts.skipped("heightening", "The GM widens its area when it is heightened.");
            }
            return added.isEmpty()
                    ? List.of()
                    : List.of(Rung.every(interval).damage(added).entry());
        }
        if (heightening.has("damage") && !heightening.has("levels")) {
            doubts.skipped("heightening", "The file does not say how often its damage rises.");
        }
        // Foundry applies every entry up to the rank, where the rules apply only the highest.
        List<Heightened> entries = new ArrayList<>();
        Document heightened = spell;
        for (int at = 1; at <= Spell.HIGHEST_RANK; at++) {
            JsonNode changes = heightening.path("levels").path(Integer.toString(at));
            if (changes.isObject()) {
                heightened = with(heightened, changes);
                Variant changed = difference("", spell, heightened);
                entries.add(Rung.at(at)
                        .reach(changed.range(), changed.area(), changed.targets())
                        .damage(changed.damage())
                        .entry());
            }
        }
        return entries;
    }

    private List<Variant> variants() {
        List<JsonNode> overlays = item.at("/overlays")
                .valueStream()
                .sorted(Comparator.comparingInt(overlay -> overlay.path("sort").asInt()))
                .toList();
        Map<String, Variant> variants = new LinkedHashMap<>();
        if (overlays.size() == 1) {
            variants.put("Usual", difference("Usual", item, item));
        }
        for (JsonNode overlay : overlays) {
            Document varied = with(item, overlay.path("system"));
            String name = Words.distinct(name(overlay, varied), " ", variants::containsKey);
            Variant changed = difference(name, item, varied);
            List<Heightened> own = heightening(varied);
            variants.put(
                    name,
                    new Variant(
                            name,
                            changed.actions(),
                            changed.range(),
                            changed.area(),
                            changed.targets(),
                            changed.damage(),
                            own.equals(heightening(item)) ? List.of() : own));
        }
        return List.copyOf(variants.values());
    }

    /** "Heal (vs. Undead)" is "2 actions, vs. Undead". */
    private String name(JsonNode overlay, Document varied) {
        String own = requireNonNullElse(Tree.text(overlay.path("name")), "")
                .replace(item.name(), "")
                .replaceAll("[()]", "")
                .strip();
        Integer actions = difference("", item, varied).actions();
        String name = Stream.of(actions == null || own.matches("(?i).*action.*") ? "" : Times.actionWords(actions), own)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return name.isEmpty() ? "Usual" : name;
    }

    private Variant difference(String name, Document from, Document to) {
        List<Integer> actions = Times.actions(requireNonNullElse(changed(from, to, "/time/value"), ""));
        List<Damage> damage = List.copyOf(damage(to).values());
        String targets = changed(from, to, "/target/value");
        if (targets == null && area(from) == null && area(to) != null) {
            doubts.estimated("targets", "Where it gains an area, it is taken to reach any number of creatures there.");
            targets = "creatures in the area";
        }
        return new Variant(
                name,
                actions.size() == 1 ? actions.get(0) : null,
                changed(from, to, "/range/value"),
                Objects.equals(area(from), area(to)) ? null : area(to),
                Reach.targets(targets),
                damage.equals(List.copyOf(damage(from).values())) ? List.of() : damage,
                List.of());
    }

    private static @Nullable String changed(Document from, Document to, String pointer) {
        String words = from.at(pointer).equals(to.at(pointer)) ? null : Tree.text(to.at(pointer));
        Refusal.enforce(Refusal.longText(words, Block.LONGEST_ENTRY, "An entry"));
        return words;
    }

    private static Document with(Document spell, JsonNode changes) {
        return new Document(spell.json(), merged(spell.system(), changes));
    }

    private static JsonNode merged(JsonNode base, JsonNode changes) {
        if (!base.isObject() || !changes.isObject()) {
            return changes.isMissingNode() ? base : changes;
        }
        ObjectNode merged = Json.PLAIN.createObjectNode().setAll((ObjectNode) base);
        changes.properties()
                .forEach(field -> merged.set(field.getKey(), merged(base.path(field.getKey()), field.getValue())));
        return merged;
    }
}
