package dev.ritualist.imports.foundry;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.ritualist.imports.Tree;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import java.util.List;
import java.util.stream.Stream;

/** An actor or an item of Foundry's. Before Foundry 10 its {@code system} was called {@code data}. */
public record Document(JsonNode json, JsonNode system) {
    public static final Document NONE = of(MissingNode.getInstance());

    /** Far above any real character's, and low enough that comparing items with one another stays quick. */
    private static final int MOST_ITEMS = 3_000;

    public static Document of(JsonNode json) {
        return new Document(json, json.path(json.has("system") ? "system" : "data"));
    }

    public String name() {
        return requireNonNullElse(Tree.text(json.path("name")), "");
    }

    public String id() {
        return json.path("_id").asText();
    }

    public String slug() {
        return requireNonNullElse(Tree.text(at("/slug")), Words.id(name()));
    }

    public boolean is(String... types) {
        return List.of(types).contains(json.path("type").asText());
    }

    public JsonNode at(String... pointers) {
        return Tree.first(system, pointers);
    }

    public boolean hasTrait(String trait) {
        return at("/traits/value").valueStream().anyMatch(each -> each.asText().equals(trait));
    }

    public Stream<Document> items() {
        Refusal.enforce(Refusal.outside(json.path("items").size(), 0, MOST_ITEMS, "The number of a character's items"));
        return json.path("items").valueStream().map(Document::of);
    }

    public List<Document> items(String... types) {
        List<String> wanted = List.of(types);
        return items().filter(item -> wanted.contains(item.json.path("type").asText()))
                .toList();
    }

    /** The item of a type that an actor has one of. It is blank if they have none. */
    public Document item(String type) {
        return items(type).stream().reduce((first, last) -> last).orElse(NONE);
    }
}
