package dev.ritualist.imports.shadowdark;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.imports.Draft;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.shadowdark.sheet.SpellsKnown;
import dev.ritualist.systems.shadowdark.spell.Spell;
import dev.ritualist.systems.shadowdark.spell.Starters;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A Shadowdark character's spells, scrolls and wands, as any file gives them. */
final class Spellbook {
    private static final Pattern CARRIED = Pattern.compile("(?i)(?:spell )?(?:scroll|wand)(?: of|:) (.+)");

    private final Draft draft;
    private final String className;
    private final int level;
    private final ArrayNode spells = Json.PLAIN.createArrayNode();
    private final Set<String> known = new HashSet<>();
    private final Map<Integer, Integer> counted = new HashMap<>();

    Spellbook(Draft draft, String className, int level) {
        this.draft = draft;
        this.className = className;
        this.level = Math.max(0, Math.min(10, level));
    }

    /** The spell in a name such as "Scroll of Sleep". */
    static Optional<String> spellIn(String item) {
        return Optional.of(CARRIED.matcher(item)).filter(Matcher::matches).map(found -> found.group(1));
    }

    static @Nullable Spell listed(String name) {
        return Starters.SPELLS.get(Words.id(name));
    }

    /** Adds a spell once. One more than the class knows at this level is extra, whether the file says so or not. */
    Optional<ObjectNode> know(String name, @Nullable Integer givenTier, boolean extra) {
        if (!known.add(Words.id(name))) {
            return Optional.empty();
        }
        String field = next();
        ObjectNode spell = add(name, givenTier);
        Spell listed = listed(name);
        int tier = spell.path("tier").asInt();
        if (extra || (listed != null && listed.extra())) {
            spell.put("extra", true);
        } else if (tier > 0 && counted.merge(tier, 1, Integer::sum) > SpellsKnown.allowed(className, level, tier)) {
            spell.put("extra", true);
            draft.estimated(field + ".extra", name + " is one more than their level gives, so it is marked as extra.");
        }
        return Optional.of(spell);
    }

    /** {@code source} is "scroll" or "wand". */
    ObjectNode carry(String name, @Nullable Integer tier, String source) {
        return add(name, tier).put("source", source);
    }

    /** Writes them on the sheet, with advantage on those of these ids. */
    void finish(Set<String> advantage) {
        for (int at = 0; at < spells.size(); at++) {
            ObjectNode spell = (ObjectNode) spells.get(at);
            String name = spell.path("name").asText();
            if (advantage.contains(Words.id(name)) || advantage.contains("all")) {
                spell.put("advantage", true);
            }
            if (listed(name) == null && !spell.has("duration")) {
                draft.ask(
                        "spells." + at + ".duration", "The file does not give the range and duration of " + name + ".");
            }
        }
        draft.put("spells", spells);
    }

    private ObjectNode add(String name, @Nullable Integer givenTier) {
        Spell listed = listed(name);
        Integer tier = givenTier == null && listed != null ? Integer.valueOf(listed.tier()) : givenTier;
        if (tier == null) {
            draft.ask(next() + ".tier", "The file does not give the tier of " + name + ".");
        }
        ObjectNode spell = spells.addObject().put("name", name);
        return tier == null ? spell : spell.put("tier", tier);
    }

    private String next() {
        return "spells." + spells.size();
    }
}
