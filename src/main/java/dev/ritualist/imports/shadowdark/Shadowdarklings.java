package dev.ritualist.imports.shadowdark;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.imports.Basics;
import dev.ritualist.imports.Draft;
import dev.ritualist.imports.Format;
import dev.ritualist.imports.Hints;
import dev.ritualist.imports.Imported;
import dev.ritualist.imports.Tree;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.shadowdark.sheet.Ability;
import dev.ritualist.systems.shadowdark.sheet.Crawler;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A character from the Shadowdarklings generator. Its scores and Hit Points already include talents. */
public final class Shadowdarklings implements Format<JsonNode> {
    private static final Pattern TIER = Pattern.compile("Tier:? ?(\\d)");
    private static final Pattern CASTING_ROLL = Pattern.compile("(?i)spell, roll 1d20 ?([+-]\\d{1,2})?");
    private static final String CASTING_TALENT = "Plus1ToCastingSpells";
    private static final String ADVANTAGE = "AdvOnCastOneSpell";
    private static final String EXTRA_SPELL = "PickExtraSpell";

    /** The generator is not consistent about which of these holds a talent and which its subject. */
    private record Talent(String name, String bonusName, String bonusTo) {
        boolean is(String talent) {
            return List.of(name, bonusName, bonusTo).contains(talent);
        }

        String subject(String talent) {
            return Words.id(bonusName.equals(talent) ? bonusTo : bonusName);
        }

        boolean isRead() {
            return name.startsWith("Spell:")
                    || Stream.of(CASTING_TALENT, ADVANTAGE, EXTRA_SPELL, "StatBonus", "Languages")
                            .anyMatch(this::is);
        }
    }

    @Override
    public boolean recognises(JsonNode file) {
        return file.path("stats").has("STR") && (file.has("maxHitPoints") || file.has("spellsKnown"));
    }

    @Override
    public Imported read(JsonNode file, Hints hints) {
        Draft draft = Basics.begin(file.path("name"), Stream.of(file.path("ancestry"), file.path("class")));
        draft.need("level", Tree.number(file.path("level")), "a level");
        String className = file.path("class").asText("").strip().toLowerCase(Locale.ROOT);
        draft.need("className", className.isEmpty() ? null : className, "a class");
        Map<String, Integer> modifiers =
                Stats.write(draft, ability -> Tree.number(file.path("stats").path(ability.toUpperCase(Locale.ROOT))));
        List<Talent> talents = file.path("bonuses")
                .valueStream()
                .map(bonus -> new Talent(
                        bonus.path("name").asText(""),
                        bonus.path("bonusName").asText(""),
                        bonus.path("bonusTo").asText("")))
                .toList();
        Ability castsWith = Ability.of(className);
        castingBonus(draft, file, talents, castsWith == null ? null : modifiers.get(castsWith.key()));
        Basics.pool(draft, "hp", "Hit Points", null, Tree.number(file.path("maxHitPoints")));
        Stats.gold(draft, file.path("gold"), file.path("silver"), file.path("copper"));
        spells(draft, file, className, talents);
        Basics.skip(
                draft,
                null,
                "Gear is left out, and so are talents that Ritualist does not know",
                talents.stream()
                        .filter(talent -> !talent.isRead())
                        .map(talent -> Words.title(talent.name))
                        .toList());
        return Imported.of("Shadowdarklings", "shadowdark", draft.item());
    }

    /** Newer files state the whole roll, which also covers a talent that is not known here. */
    private static void castingBonus(Draft draft, JsonNode file, List<Talent> talents, @Nullable Integer modifier) {
        Matcher stated = CASTING_ROLL.matcher(String.join("\n", Tree.texts(file.path("attacks"))));
        if (modifier != null && stated.find()) {
            int total = Integer.parseInt(requireNonNullElse(stated.group(1), "0"));
            draft.put("castingBonus", total - modifier);
            draft.read("castingBonus", "They cast at " + Words.signed(total) + ", as the file states.");
        } else {
            draft.put(
                    "castingBonus",
                    talents.stream().filter(talent -> talent.is(CASTING_TALENT)).count());
            draft.read("castingBonus", "The casting bonus is the sum of their talents.");
        }
    }

    private static void spells(Draft draft, JsonNode file, String className, List<Talent> talents) {
        int level = file.path("level").asInt();
        Map<String, Integer> tiers = new HashMap<>();
        for (Talent talent : talents) {
            Matcher tier = TIER.matcher(talent.name);
            if (tier.find()) {
                tiers.put(Words.id(talent.bonusName), Integer.valueOf(tier.group(1)));
            }
        }
        Set<String> extra = subjects(talents, EXTRA_SPELL);
        Spellbook book = new Spellbook(draft, className, level);
        Stream.of(file.path("spellsKnown").asText("").split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty() && !name.equals("None"))
                .forEach(name -> {
                    Integer tier = tiers.get(Words.id(name));
                    // Below level 3 there is only one tier to learn from.
                    boolean first = tier == null && level < 3 && Spellbook.listed(name) == null;
                    book.know(name, first ? Integer.valueOf(1) : tier, extra.contains(Words.id(name)));
                });
        if (className.equals(Crawler.PRIEST)) {
            book.know("Turn Undead", 1, true);
        }
        for (JsonNode item : file.path("magicItems")) {
            String name = requireNonNullElse(Tree.text(item.path("name")), "");
            String source = (name + item.path("magicItemType").asText()).matches("(?i).*wand.*") ? "wand" : "scroll";
            Optional.ofNullable(Tree.text(item.path("spellName")))
                    .or(() -> Spellbook.spellIn(name))
                    .ifPresent(spell -> book.carry(spell, null, source));
        }
        book.finish(subjects(talents, ADVANTAGE));
    }

    private static Set<String> subjects(List<Talent> talents, String kind) {
        return talents.stream()
                .filter(talent -> talent.is(kind))
                .map(talent -> talent.subject(kind))
                .collect(Collectors.toSet());
    }
}
