package dev.ritualist.imports.sf1e;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.imports.Draft;
import dev.ritualist.imports.Format;
import dev.ritualist.imports.Hints;
import dev.ritualist.imports.Imported;
import dev.ritualist.imports.Item;
import dev.ritualist.imports.Tree;
import dev.ritualist.imports.foundry.Document;
import dev.ritualist.imports.foundry.Markup;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.magic.CastingClass;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Starfinder 1e spell from Foundry. */
public final class FoundryStarfinderSpell implements Format<JsonNode> {
    private static final Pattern DICE = Pattern.compile("[1-9]\\d?d(?:[2-9]|[1-9]\\d)(?:[+-]\\d{1,3})?");
    private static final Pattern PER_LEVEL = Pattern.compile("(?:(\\d++)\\*)?@details\\.cl\\.\\w++(?:\\*(\\d++))?");
    private static final int LONGEST_ENTRY = 100;
    private static final int LONGEST_DESCRIPTION = 4_000;

    @Override
    public boolean recognises(JsonNode file) {
        Document item = Document.of(file);
        return item.is("spell") && Stream.of("allowedClasses", "sr").anyMatch(item.system()::has);
    }

    @Override
    public Imported read(JsonNode file, Hints hints) {
        Document item = Document.of(file);
        Draft draft = new Draft(Item.Kind.SPELL);
        draft.need("name", Tree.text(file.path("name")), "a name");
        draft.need("level", Tree.number(item.at("/level")), "a level");
        classes(draft, item);
        put(draft, "source", word(item, "/source"), LONGEST_ENTRY);
        put(
                draft,
                "castingTime",
                castingTime(word(item, "/activation/type"), word(item, "/activation/cost")),
                LONGEST_ENTRY);
        put(draft, "range", range(word(item, "/range/units"), word(item, "/range/value")), LONGEST_ENTRY);
        put(draft, "duration", duration(word(item, "/duration/units"), word(item, "/duration/value")), LONGEST_ENTRY);
        put(draft, "save", save(word(item, "/save/type"), word(item, "/save/descriptor")), LONGEST_ENTRY);
        put(draft, "description", Markup.text(item.at("/description/value"), 1), LONGEST_DESCRIPTION);
        boolean variable = item.at("/isVariableLevel").asBoolean();
        if (variable) {
            draft.ask("highestLevel", "Its level varies, and the file gives only one. What is its highest?");
        }
        dice(draft, item, variable);
        return Imported.of("Foundry spell", "sf1e", draft.item());
    }

    private static void classes(Draft draft, Document item) {
        List<CastingClass> listed = CastingClass.ALL.stream()
                .filter(casting -> item.at("/allowedClasses")
                        .path(FoundryStarfinder.LISTS.get(casting))
                        .asBoolean())
                .toList();
        draft.put("classes", listed.isEmpty() ? CastingClass.ALL : listed);
        if (listed.isEmpty()) {
            draft.estimated("classes", "The file puts it on no class's list, so it is open to all.");
        }
    }

    private static void dice(Draft draft, Document item, boolean variable) {
        JsonNode parts = item.at("/damage/parts");
        String formula = parts.path(0).path("formula").asText().replace(" ", "");
        if (parts.size() == 1 && !variable && DICE.matcher(formula).matches()) {
            String types = parts.path(0)
                    .path("types")
                    .propertyStream()
                    .filter(type -> type.getValue().asBoolean())
                    .map(Map.Entry::getKey)
                    .collect(Collectors.joining(" and "));
            boolean heals = types.equals("healing") || word(item, "/actionType").equals("heal");
            draft.put("dice", List.of(formula));
            draft.put("rolls", heals ? "healing" : (types + " damage").strip());
        } else if (!parts.isEmpty()) {
            draft.skipped("dice", "Its dice are not one plain roll, so they are left to the description.");
        }
    }

    private static String castingTime(String type, String amount) {
        return switch (type) {
            case "action" -> "1 standard action";
            case "move", "swift", "full" -> "1 " + type + " action";
            case "reaction" -> "1 reaction";
            case "min" -> counted(amount, "minute");
            case "round", "hour", "day" -> counted(amount, type);
            default -> "see text";
        };
    }

    private static String range(String unit, String amount) {
        return switch (unit) {
            case "ft", "mi" -> amount.isEmpty() ? "" : amount + " " + unit + ".";
            case "none" -> "";
            default -> unit;
        };
    }

    private static String duration(String unit, String amount) {
        Matcher perLevel = PER_LEVEL.matcher(amount.replace(" ", ""));
        if (!unit.matches("round|minute|hour|day")) {
            return amount.isEmpty() && !unit.equals("text") ? unit : amount;
        }
        if (perLevel.matches()) {
            return counted(requireNonNullElse(perLevel.group(1), requireNonNullElse(perLevel.group(2), "1")), unit)
                    + "/level";
        }
        return counted(amount, unit);
    }

    private static String save(String type, String result) {
        String words = switch (result) {
            case "negate" -> " negates";
            case "disbelieve" -> " disbelief";
            case "half", "partial" -> " " + result;
            case "" -> "";
            default -> " (" + result + ")";
        };
        return type.isEmpty() ? "" : Words.title(type.equals("fort") ? "fortitude" : type) + words;
    }

    private static String counted(String amount, String unit) {
        return amount.isEmpty() ? "" : amount + " " + unit + (amount.equals("1") ? "" : "s");
    }

    private static String word(Document item, String pointer) {
        JsonNode node = item.at(pointer);
        return node.isNumber() ? Integer.toString(node.asInt()) : requireNonNullElse(Tree.text(node), "");
    }

    private static void put(Draft draft, String field, String words, int longest) {
        if (words.length() > longest) {
            draft.skipped(
                    field,
                    "Its " + Words.title(field).toLowerCase(Locale.ROOT) + " is cut to "
                            + Words.count(longest, "character") + ".");
        }
        draft.put(field, words.isEmpty() ? null : words.substring(0, Math.min(longest, words.length())));
    }
}
