package dev.ritualist.imports.secondedition;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import dev.ritualist.imports.Basics;
import dev.ritualist.imports.Draft;
import dev.ritualist.imports.Tree;
import dev.ritualist.imports.foundry.Document;
import dev.ritualist.imports.foundry.Formula;
import dev.ritualist.rules.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The rules on a Foundry character's items that always hold. One that needs a situation, such as an action, never does. */
final class RuleElements {
    private static final Pattern SELECTION = Pattern.compile("\\{item\\|flags\\.\\w+\\.rulesSelections\\.(\\w+)}");

    /** One rule, with the choices made for its item. */
    record Rule(Document item, JsonNode json, Map<String, String> choices) {
        String text(JsonNode template) {
            return SELECTION
                    .matcher(template.asText())
                    .replaceAll(found -> Matcher.quoteReplacement(choices.getOrDefault(found.group(1), "")));
        }

        /** A field that holds one text or several. */
        Stream<String> texts(String field) {
            JsonNode value = json.path(field);
            return (value.isArray() ? value.valueStream() : Stream.of(value)).map(this::text);
        }
    }

    private final Set<String> facts = new HashSet<>();
    private final Map<String, List<Rule>> byKey = new HashMap<>();
    private final Map<String, Integer> values = new HashMap<>();
    private final Set<String> unread = new LinkedHashSet<>();
    private final List<String> unused = new ArrayList<>();
    private final int level;

    RuleElements(Document actor, int level) {
        this.level = level;
        values.put("@actor.level", level);
        values.put("@actor.system.details.level.value", level);
        actor.items().filter(item -> !item.is("effect", "condition", "spell")).forEach(item -> {
            if (isInUse(item)) {
                add(item);
            } else if (item.at("/rules")
                    .valueStream()
                    .anyMatch(rule ->
                            !rule.has("predicate") && rule.path("key").asText().equals("FlatModifier"))) {
                unused.add(item.name());
            }
        });
    }

    /** Gear must be held or worn as it asks, and invested if it can be. */
    static boolean isInUse(Document item) {
        JsonNode equipped = item.at("/equipped");
        String usage = item.is("armor") ? "wornarmor" : item.at("/usage/value").asText();
        String carried = equipped.path("carryType").asText();
        boolean placed = usage.startsWith("held")
                ? carried.equals("held")
                : usage.startsWith("worn")
                        ? carried.equals("worn")
                                && (usage.equals("worn")
                                        || equipped.path("inSlot").asBoolean())
                        : !carried.matches("stowed|dropped");
        return !equipped.isObject()
                || (placed
                        && (!item.hasTrait("invested")
                                || equipped.path("invested").asBoolean()));
    }

    private void add(Document item) {
        facts.add(item.json().path("type").asText() + ":" + item.slug());
        if (item.at("/category").asText().endsWith("feature")) {
            facts.add("feature:" + item.slug());
        }
        if (item.is("armor")) {
            facts.addAll(List.of(
                    "armor:equipped", "armor:category:" + item.at("/category").asText()));
        }
        Map<String, String> choices = new HashMap<>();
        Tree.first(item.json(), "/flags/pf2e/rulesSelections", "/flags/sf2e/rulesSelections")
                .forEachEntry((flag, choice) -> choices.put(flag, choice.asText()));
        for (JsonNode rule : item.at("/rules")) {
            if (rule.has("selection")) {
                choices.put(
                        rule.path("flag").asText(Words.key(item.slug())),
                        rule.path("selection").asText());
                facts.add(rule.path("rollOption").asText() + ":"
                        + rule.path("selection").asText());
            }
            byKey.computeIfAbsent(rule.path("key").asText(), key -> new ArrayList<>())
                    .add(new Rule(item, rule, choices));
        }
    }

    void define(String name, int value) {
        values.put(name, value);
    }

    List<Rule> holding(String key) {
        return byKey.getOrDefault(key, List.of()).stream()
                .filter(rule -> !rule.json.path("ignored").asBoolean() && holds(rule, rule.json.path("predicate")))
                .toList();
    }

    /** Older rules give a value for each bracket of levels. */
    OptionalInt value(Rule rule) {
        JsonNode formula = rule.json.path("value");
        if (formula.has("brackets") && !formula.has("field")) {
            formula = formula.path("brackets")
                    .valueStream()
                    .filter(bracket -> level >= bracket.path("start").asInt(0)
                            && level <= bracket.path("end").asInt(level))
                    .map(bracket -> bracket.path("value"))
                    .findFirst()
                    .orElse(IntNode.valueOf(0));
        }
        OptionalInt value = Formula.of(formula, values);
        if (value.isEmpty()) {
            unread.add(rule.item.name());
        }
        return value;
    }

    void report(Draft draft) {
        Basics.skip(draft, "skills", "These give no bonus, as they are not held, worn or invested", unused);
        Basics.skip(draft, "skills", "These have a rule that could not be worked out", unread);
    }

    private boolean holds(Rule rule, JsonNode statement) {
        if (statement.isTextual()) {
            return facts.contains(rule.text(statement));
        }
        if (!statement.isObject()) {
            return statement.valueStream().allMatch(part -> holds(rule, part));
        }
        return statement.propertyStream().allMatch(test -> {
            JsonNode parts = test.getValue();
            boolean ofLevel = parts.path(0).asText().equals("self:level");
            return switch (test.getKey()) {
                case "and", "all" -> holds(rule, parts);
                case "or", "any" -> parts.isEmpty() || parts.valueStream().anyMatch(part -> holds(rule, part));
                case "not", "nor" ->
                    (parts.isArray() ? parts.valueStream() : Stream.of(parts)).noneMatch(part -> holds(rule, part));
                case "nand" -> !holds(rule, parts);
                case "gte" -> ofLevel && level >= parts.path(1).asInt();
                case "gt" -> ofLevel && level > parts.path(1).asInt();
                case "lte" -> ofLevel && level <= parts.path(1).asInt();
                case "lt" -> ofLevel && level < parts.path(1).asInt();
                default -> false;
            };
        });
    }
}
