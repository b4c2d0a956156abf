package dev.ritualist.imports.secondedition;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.imports.Format;
import dev.ritualist.imports.Hints;
import dev.ritualist.imports.Imported;
import dev.ritualist.imports.Tree;
import dev.ritualist.imports.foundry.Document;
import dev.ritualist.imports.foundry.Markup;
import dev.ritualist.rules.text.Paste;
import dev.ritualist.systems.secondedition.spell.Edition;
import dev.ritualist.systems.secondedition.statblock.Block;
import dev.ritualist.systems.secondedition.statblock.Doubts;
import dev.ritualist.systems.secondedition.statblock.Label;
import dev.ritualist.systems.secondedition.statblock.SpellText;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A second edition spell or ritual from Foundry. Each second pointer is where it was before the remaster. */
public final class FoundrySpell implements Format<JsonNode> {
    @Override
    public boolean recognises(JsonNode file) {
        Document item = Document.of(file);
        return item.is("spell") && item.at("/level").isObject();
    }

    @Override
    public Imported read(JsonNode file, Hints hints) {
        Document item = Document.of(file);
        Block block = block(item);
        boolean starfinder = file.at("/_stats/systemId").asText().equals("sf2e")
                || requireNonNullElse(block.entry(Label.SOURCE), "").startsWith("Starfinder");
        Edition edition = SpellItems.edition(hints, starfinder);
        Doubts doubts = new Doubts();
        if (block.ritual() && block.entry(Label.CASTERS) == null && block.entry(Label.SECONDARY) == null) {
            doubts.estimated(
                    "secondaryCasters", "It lists no secondary casters or checks, so it is taken to need none.");
        }
        SpellText.Stored stored = block.ritual() ? null : new FoundryNumbers(item, doubts).stored();
        return Imported.of(
                "Foundry " + (block.ritual() ? "ritual" : "spell"),
                edition.id(),
                SpellItems.of(block, edition, stored, doubts));
    }

    private static Block block(Document item) {
        Map<Label, String> entries = new EnumMap<>(Label.class);
        BiConsumer<Label, JsonNode> entry = (label, node) -> entries.put(
                label, node.isNumber() ? Integer.toString(node.asInt()) : Paste.oneLine(Markup.text(node, 1)));
        entry.accept(Label.SOURCE, item.at("/publication/title", "/source/value"));
        entry.accept(Label.CAST, item.at("/time/value"));
        entry.accept(Label.COST, item.at("/cost/value"));
        entry.accept(Label.REQUIREMENTS, item.at("/requirements", "/materials/value"));
        entry.accept(Label.RANGE, item.at("/range/value"));
        entry.accept(Label.TARGETS, item.at("/target/value"));
        entry.accept(Label.DURATION, item.at("/duration/value"));
        entry.accept(Label.PRIMARY, item.at("/ritual/primary/check", "/primarycheck/value"));
        entry.accept(Label.SECONDARY, item.at("/ritual/secondary/checks", "/secondarycheck/value"));
        entry.accept(Label.CASTERS, item.at("/ritual/secondary/casters", "/secondarycasters/value"));
        // Foundry stores 0 where a book gives no plain number.
        entries.remove(Label.CASTERS, "0");
        if (item.at("/duration/sustained", "/sustained/value").asBoolean()) {
            entries.compute(
                    Label.DURATION,
                    (label, words) ->
                            words == null || words.contains("ustained") ? words : ("sustained " + words).strip());
        }
        entries.put(Label.AREA, requireNonNullElse(FoundryNumbers.area(item), ""));
        entries.put(Label.DEFENSE, defense(item));
        entries.put(
                Label.TRADITIONS, String.join(", ", Tree.texts(item.at("/traits/traditions", "/traditions/value"))));
        String category = item.at("/category/value").asText();
        Integer rank = Tree.number(item.at("/level/value"));
        return new Block(
                item.name(),
                item.at("/ritual").isObject() || category.equals("ritual"),
                rank,
                traits(item, category),
                entries,
                Markup.text(item.at("/description/value"), requireNonNullElse(rank, 1)));
    }

    private static List<String> traits(Document item, String category) {
        Stream<String> implied = Stream.of(
                        item.at("/traits/rarity").asText(),
                        category,
                        item.at("/spellType/value").asText())
                .filter(word -> word.matches("uncommon|rare|unique|focus|attack"));
        return Stream.concat(implied, Tree.texts(item.at("/traits/value")).stream())
                .map(trait -> trait.toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
    }

    /** A spell that heals or harms may keep its save only in the variant that harms. */
    private static String defense(Document item) {
        return Stream.concat(
                        Stream.of(item.system()),
                        item.at("/overlays").valueStream().map(overlay -> overlay.path("system")))
                .map(FoundrySpell::save)
                .filter(save -> !save.isEmpty())
                .distinct()
                .collect(Collectors.joining(" or "));
    }

    private static String save(JsonNode system) {
        String statistic = Tree.first(system, "/defense/save/statistic", "/save/value", "/defense/passive/statistic")
                .asText();
        boolean basic = Tree.first(system, "/defense/save/basic", "/save/basic")
                .asText()
                .matches("true|basic");
        // A roll against a creature's DC is the caster's, and so no save.
        return statistic.endsWith("-dc") ? "" : (basic && !statistic.isEmpty() ? "basic " : "") + statistic;
    }
}
