package dev.ritualist.imports.secondedition;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.imports.Basics;
import dev.ritualist.imports.Tree;
import dev.ritualist.imports.foundry.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Foundry character's attribute modifiers, by abbreviation. Unless they were typed in, it stores only the boosts. */
final class Boosts {
    /** From +4 up a boost counts half, so these are halves. */
    private final Map<String, Integer> halves = new HashMap<>();

    private final Document actor;
    private final JsonNode levelled;
    private final List<String> apex;
    private boolean unchosen;

    Boosts(Document actor) {
        this.actor = actor;
        levelled = actor.at("/build/attributes/boosts", "/build/abilities/boosts");
        apex = actor.items()
                .map(item -> item.system().path("apex"))
                .filter(gift -> gift.path("selected").asBoolean())
                .map(gift -> gift.path("attribute").asText())
                .toList();
        Document ancestry = actor.item("ancestry");
        JsonNode alternate = ancestry.at("/alternateAncestryBoosts");
        if (alternate.isArray()) {
            Tree.texts(alternate).forEach(this::boost);
        } else {
            chosen(ancestry.at("/boosts").valueStream()).forEach(this::boost);
            chosen(ancestry.at("/flaws").valueStream()).forEach(this::flaw);
        }
        boost(ancestry.at("/voluntary/boost").asText());
        Tree.texts(ancestry.at("/voluntary/flaws")).forEach(this::flaw);
        chosen(actor.item("background").at("/boosts").valueStream()).forEach(this::boost);
        chosen(Stream.of(actor.item("class").at("/keyAbility"))).forEach(this::boost);
        for (int level : List.of(1, 5, 10, 15, 20)) {
            if (level <= actor.at("/details/level/value").asInt()) {
                List<String> boosts = Tree.texts(levelled.path(Integer.toString(level)));
                boosts.forEach(this::boost);
                unchosen |= boosts.size() < 4;
            }
        }
    }

    @Nullable
    Integer modifier(String attribute) {
        if (isTyped()) {
            JsonNode typed = actor.at("/abilities").path(attribute);
            Integer score = Tree.number(typed.path("value"));
            return typed.has("mod") || score == null
                    ? Tree.number(typed.path("mod"))
                    : Integer.valueOf(Basics.modifier(score));
        }
        if (levelled.isMissingNode() && actor.items("ancestry", "class").isEmpty()) {
            return null;
        }
        int modifier = Math.floorDiv(halves.getOrDefault(attribute, 0), 2);
        return apex.contains(attribute) ? Math.max(4, modifier + 1) : modifier;
    }

    boolean isComplete() {
        return isTyped() || !unchosen;
    }

    private boolean isTyped() {
        return !actor.at("/abilities").isEmpty();
    }

    /** A choice of one needs no choosing. */
    private List<String> chosen(Stream<JsonNode> choices) {
        List<String> chosen = new ArrayList<>();
        choices.forEach(choice -> {
            JsonNode options = choice.path("value");
            String picked = Tree.text(
                    options.size() == 1 && !choice.hasNonNull("selected") ? options.path(0) : choice.path("selected"));
            if (picked == null) {
                unchosen |= !options.isEmpty();
            } else {
                chosen.add(picked);
            }
        });
        return chosen;
    }

    private void boost(String attribute) {
        int now = halves.getOrDefault(attribute, 0);
        halves.put(attribute, now + (now < 8 ? 2 : 1));
    }

    private void flaw(String attribute) {
        halves.merge(attribute, -2, Integer::sum);
    }
}
