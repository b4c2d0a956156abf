package dev.ritualist.imports.secondedition;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.imports.Tree;
import dev.ritualist.imports.foundry.Document;
import dev.ritualist.systems.secondedition.check.Proficiency;
import dev.ritualist.systems.secondedition.check.Skills;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Foundry character's proficiencies: those that the player set, raised by their class, background and feats. */
final class Ranks {
    private static final String SPELLCASTING = "spellcasting";
    private static final Pattern RAISED = Pattern.compile(
            "system\\.(?:skills\\.|saves\\.|martial\\.|attributes\\.|proficiencies\\.(?:defenses\\.)?)?([\\w-]+)\\.rank");

    private final Map<String, Integer> ranks = new HashMap<>();

    Ranks(Document actor, RuleElements rules) {
        Stream.of("/skills", "/saves", "/martial", "/proficiencies/defenses")
                .map(actor::at)
                .forEach(this::raiseAll);
        raise(
                "perception",
                actor.at("/perception/rank", "/attributes/perception/rank").asInt());
        Document career = actor.item("class");
        raiseAll(career.at("/savingThrows"));
        raiseAll(career.at("/defenses"));
        Stream.of("perception", SPELLCASTING)
                .forEach(key -> raise(key, career.system().path(key).asInt()));
        actor.items("class", "background")
                .forEach(item -> Tree.texts(item.at("/trainedSkills/value")).forEach(skill -> raise(skill, 1)));
        actor.items("feat").forEach(feat -> raiseAll(feat.at("/subfeatures/proficiencies")));
        for (RuleElements.Rule rule : rules.holding("ActiveEffectLike")) {
            Matcher path = RAISED.matcher(rule.text(rule.json().path("path")));
            if (path.matches() && rule.json().path("mode").asText().matches("upgrade|override")) {
                rules.value(rule).ifPresent(rank -> raise(path.group(1), rank));
            }
        }
    }

    /** Older versions abbreviate the skills. */
    private static String skill(String key) {
        return switch (key) {
            case "itm" -> "intimidation";
            case "prf" -> "performance";
            default ->
                key.length() != 3
                        ? key
                        : Skills.STANDARD.stream()
                                .filter(skill -> skill.startsWith(key))
                                .findFirst()
                                .orElse(key);
        };
    }

    Proficiency in(String key) {
        return Build.proficiency(ranks.getOrDefault(key, 0));
    }

    int spellcasting() {
        return ranks.getOrDefault(SPELLCASTING, 0);
    }

    private void raiseAll(JsonNode byKey) {
        byKey.forEachEntry((key, rank) -> raise(key, (rank.isObject() ? rank.path("rank") : rank).asInt()));
    }

    private void raise(String key, int rank) {
        ranks.merge(skill(key), rank, Math::max);
    }
}
