package dev.ritualist.imports.shadowdark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.imports.Basics;
import dev.ritualist.imports.Draft;
import dev.ritualist.imports.Format;
import dev.ritualist.imports.Hints;
import dev.ritualist.imports.Imported;
import dev.ritualist.imports.Tree;
import dev.ritualist.imports.foundry.Document;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.shadowdark.sheet.Ability;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Shadowdark character from Foundry. */
public final class FoundryShadowdark implements Format<JsonNode> {
    /** A file names its class only by an id in the system's compendium. */
    private static final Map<String, String> CLASSES = Map.of(
            "035nuVkU9q2wtMPs",
            "wizard",
            "oZWzXx1WRLg286zD",
            "priest",
            "hO7KrvqDRH6kvftJ",
            "fighter",
            "C6wkCa2w5dlgSq7f",
            "thief");

    @Override
    public boolean recognises(JsonNode file) {
        Document actor = Document.of(file);
        return actor.is("Player") && actor.system().has("abilities");
    }

    @Override
    public Imported read(JsonNode file, Hints hints) {
        Document actor = Document.of(file);
        Effects effects = new Effects(actor);
        Draft draft = Basics.begin(file.path("name"), Stream.empty());
        draft.need("level", Tree.number(actor.at("/level/value")), "a level");
        String className = className(draft, actor, effects);
        Stats.write(
                draft, ability -> total(actor.at("/abilities/" + ability), "value", "abilities\\." + ability, effects));
        draft.put("castingBonus", effects.apply(0, "roll\\.spell\\.bonus\\.all|bonuses\\.spellcastingCheckBonus"));
        JsonNode hp = actor.at("/attributes/hp");
        Basics.pool(
                draft, "hp", "Hit Points", Tree.number(hp.path("value")), total(hp, "max", "attributes\\.hp", effects));
        Stats.gold(draft, actor.at("/coins/gp"), actor.at("/coins/sp"), actor.at("/coins/cp"));
        spells(
                draft,
                actor,
                new Spellbook(draft, className, actor.at("/level/value").asInt()),
                effects);
        draft.read(null, "Abilities, Hit Points and the casting bonus include their talents.");
        Basics.skip(draft, null, "These have an effect that could not be worked out", effects.unread());
        Basics.skip(
                draft,
                null,
                "Gear is left out, and so are talents that change nothing on this sheet",
                actor.items("Talent").stream()
                        .filter(effects::isIdle)
                        .map(Document::name)
                        .toList());
        return Imported.of("Foundry character", "shadowdark", draft.item());
    }

    /** Older versions keep a {@code base} and a {@code bonus} in place of one number. */
    private static @Nullable Integer total(JsonNode stored, String field, String key, Effects effects) {
        Integer base = Tree.number(Tree.first(stored, "/base", "/" + field));
        return base == null
                ? null
                : effects.apply(
                        base + (stored.has("base") ? stored.path("bonus").asInt() : 0),
                        key + "\\.(base|bonus|" + field + ")");
    }

    /** It is empty for an id that is not known. */
    static String className(JsonNode stored) {
        String name = stored.asText().strip();
        return name.contains(".")
                ? CLASSES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "")
                : name.toLowerCase(Locale.ROOT);
    }

    private static String className(Draft draft, Document actor, Effects effects) {
        String className = className(actor.at("/class"));
        Optional<String> casting = effects.named("spellcasting\\.classes|bonuses\\.spellcastingClasses").stream()
                .findFirst();
        if (className.isEmpty() && casting.isPresent()) {
            className = casting.get();
            draft.estimated("className", "The file does not name their class, but they cast as a " + className + ".");
        }
        draft.need("className", className.isEmpty() ? null : className, "their class by name");
        if (Ability.of(className) == null) {
            draft.put("castsWith", casting.map(Ability::of).orElse(null));
        }
        return className;
    }

    private static void spells(Draft draft, Document actor, Spellbook book, Effects effects) {
        Set<String> learned = actor.items("Talent").stream()
                .map(talent -> Words.id(talent.name()))
                .collect(Collectors.toSet());
        for (Document item : actor.items("Spell", "Scroll", "Wand")) {
            Integer tier = Tree.number(item.at("/tier"));
            Optional<ObjectNode> spell = item.is("Spell")
                    ? book.know(item.name(), tier, learned.contains("learn-spell-" + Words.id(item.name())))
                    : Optional.ofNullable(Tree.text(item.at("/spellName")))
                            .or(() -> Spellbook.spellIn(item.name()))
                            .map(name -> book.carry(name, tier, item.is("Wand") ? "wand" : "scroll"));
            spell.ifPresentOrElse(
                    entry -> describe(entry, item),
                    () -> draft.skipped("spells", Words.quote(item.name()) + " is a repeat, or names no spell."));
        }
        book.finish(effects.advantage());
    }

    /** The library says more of its own spells than Foundry's fields do. */
    private static void describe(ObjectNode spell, Document item) {
        if (item.at("/lost").asBoolean()) {
            spell.putObject("lock").put("rest", true);
        }
        String range = FoundryShadowdarkSpell.range(item);
        String duration = FoundryShadowdarkSpell.duration(item);
        if (Spellbook.listed(spell.path("name").asText()) == null && range != null && duration != null) {
            spell.put("range", range).put("duration", duration);
        }
    }
}
