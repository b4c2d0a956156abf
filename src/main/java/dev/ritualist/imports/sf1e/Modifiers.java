package dev.ritualist.imports.sf1e;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.imports.Stack;
import dev.ritualist.imports.foundry.Document;
import dev.ritualist.imports.foundry.Formula;
import dev.ritualist.rules.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a Foundry character's feats and gear always add. Those that are switched on for one roll are left out. */
final class Modifiers {
    private record Always(String source, JsonNode modifier) {}

    private final Map<String, List<Always>> byEffect = new HashMap<>();
    private final Map<String, Integer> values = new HashMap<>();
    private final Set<String> unread = new LinkedHashSet<>();

    Modifiers(Document actor) {
        Set<String> fitted = actor.items()
                .filter(item -> item.at("/equipped").asBoolean())
                .flatMap(item -> item.at("/container/contents").valueStream())
                .map(content -> content.path("id").asText())
                .collect(Collectors.toSet());
        Stream.concat(
                        Stream.of(actor),
                        actor.items().filter(item -> !item.at("/modifiers").isEmpty() && counts(item, actor, fitted)))
                .forEach(source -> source.at("/modifiers")
                        .valueStream()
                        .filter(modifier -> modifier.path("enabled").asBoolean()
                                && modifier.path("modifierType").asText().equals("constant"))
                        .forEach(modifier -> byEffect.computeIfAbsent(
                                        modifier.path("effectType").asText(), effect -> new ArrayList<>())
                                .add(new Always(source.name(), modifier))));
    }

    /** Conditions are items too, but Ritualist applies those itself. */
    private static boolean counts(Document item, Document actor, Set<String> fitted) {
        if (item.is("effect") || actor.at("/conditions").has(Words.id(item.name()))) {
            return false;
        }
        if (item.is("upgrade", "fusion", "weaponAccessory")) {
            return fitted.contains(item.id());
        }
        if (item.is("feat")) {
            return List.of("", "none").contains(item.at("/activation/type").asText())
                    || item.at("/isActive").asBoolean();
        }
        boolean equippable = item.is("equipment", "shield", "weapon")
                || item.at("/equippable").asBoolean();
        return item.is("augmentation") || !equippable || item.at("/equipped").asBoolean();
    }

    /** Lets formulas name a value, such as "@details.level.value". */
    void define(String name, int value) {
        values.put(name, value);
    }

    /** The sum for some targets, each an effect's type with what it affects, as in "skill:mys", or "all-skills". */
    int on(String... targets) {
        Stack stack = new Stack();
        for (String target : targets) {
            String[] parts = target.split(":", 2);
            byEffect.getOrDefault(parts[0], List.of()).stream()
                    .filter(always -> parts.length == 1 || affected(always).equals(parts[1]))
                    .forEach(always -> value(always).ifPresent(value -> {
                        String type = always.modifier.path("type").asText();
                        // In this edition circumstance bonuses add up, and so do penalties.
                        stack.add(value < 0 || type.equals("circumstance") ? "" : type, value);
                    }));
        }
        return stack.total();
    }

    /** By damage type. Only the highest of each counts. */
    Map<String, Integer> resistances() {
        Map<String, Integer> resistances = new TreeMap<>();
        byEffect.getOrDefault("energy-resistance", List.of()).stream()
                .filter(always -> !affected(always).isEmpty())
                .forEach(always ->
                        value(always).ifPresent(value -> resistances.merge(affected(always), value, Math::max)));
        return resistances;
    }

    /** The items with a modifier that was needed and could not be worked out. */
    Set<String> unread() {
        return unread;
    }

    private static String affected(Always always) {
        return always.modifier.path("valueAffected").asText("");
    }

    private OptionalInt value(Always always) {
        OptionalInt value = Formula.of(always.modifier.path("modifier"), values);
        if (value.isEmpty()) {
            unread.add(always.source);
        }
        return value;
    }
}
