package dev.ritualist.imports.shadowdark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.imports.Draft;
import dev.ritualist.imports.Format;
import dev.ritualist.imports.Hints;
import dev.ritualist.imports.Imported;
import dev.ritualist.imports.Item;
import dev.ritualist.imports.Tree;
import dev.ritualist.imports.foundry.Document;
import dev.ritualist.imports.foundry.Markup;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.shadowdark.spell.Figure;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Shadowdark spell from Foundry. */
public final class FoundryShadowdarkSpell implements Format<JsonNode> {
    private static final Pattern DICE = Pattern.compile("\\b\\d{1,2}d\\d{1,2}(?= (damage|hit points|HP))");
    private static final int LONGEST_DESCRIPTION = 4_000;

    @Override
    public boolean recognises(JsonNode file) {
        Document item = Document.of(file);
        return item.is("Spell") && Stream.of("tier", "lost").anyMatch(item.system()::has);
    }

    @Override
    public Imported read(JsonNode file, Hints hints) {
        Document item = Document.of(file);
        Draft draft = new Draft(Item.Kind.SPELL);
        draft.need("name", Tree.text(file.path("name")), "a name");
        draft.need("tier", Tree.number(item.at("/tier")), "a tier");
        draft.need("range", range(item), "a range");
        draft.need("duration", duration(item), "a duration");
        List<String> classes = item.at("/class")
                .valueStream()
                .map(FoundryShadowdark::className)
                .toList();
        draft.put("classes", classes.stream().filter(name -> !name.isEmpty()).toList());
        if (classes.contains("")) {
            draft.skipped("classes", "A class that can learn it is named only by an id that Ritualist does not know.");
        }
        String description = Markup.text(item.at("/description"), 1);
        Refusal.enforce(Refusal.longText(description, LONGEST_DESCRIPTION, "A description"));
        draft.put("description", description);
        // The library's spell of the same name knows how its numbers grow, which Foundry's fields do not say.
        if (Spellbook.listed(item.name()) == null) {
            numbers(draft, item, description);
        }
        return Imported.of("Foundry spell", "shadowdark", draft.item());
    }

    static @Nullable String range(Document item) {
        String range = Tree.text(item.at("/range"));
        return range == null ? null : Words.title(range);
    }

    static @Nullable String duration(Document item) {
        String unit = item.at("/duration/type").asText();
        String amount = item.at("/duration/value").asText().strip();
        if (unit.matches("instant|focus|permanent")) {
            return Words.title(unit);
        }
        if (unit.isEmpty() || !amount.matches("[1-9][\\dd+]*")) {
            return null;
        }
        return unit.equals("realTime")
                ? GameTime.words(item.at("/duration/value").asLong()) + " real time"
                : amount + " " + (amount.equals("1") ? unit.replaceFirst("s$", "") : unit);
    }

    private static void numbers(Draft draft, Document item, String description) {
        String formula = item.at("/formula").asText().strip();
        Figure stored =
                new Figure(item.at("/damageType").asText().equals("healing") ? "healing" : "damage", formula, false);
        Matcher worded = DICE.matcher(description);
        if (stored.check().isEmpty()) {
            draft.put("numbers", List.of(stored));
        } else if (!formula.isEmpty()) {
            draft.skipped("numbers", "The formula " + Words.quote(formula) + " is not plain dice.");
        } else if (worded.find()) {
            Figure guess = new Figure(worded.group(1).equals("damage") ? "damage" : "healing", worded.group(), false);
            draft.put("numbers", List.of(guess));
            draft.estimated("numbers", guess.amount() + " " + guess.name() + " is taken from the description.");
        }
    }
}
