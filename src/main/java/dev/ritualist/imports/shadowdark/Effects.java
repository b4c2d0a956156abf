package dev.ritualist.imports.shadowdark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.imports.Tree;
import dev.ritualist.imports.foundry.Document;
import dev.ritualist.imports.foundry.Formula;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a Foundry character's talents and gear change. Their stored numbers leave it out. */
final class Effects {
    private record Change(String source, String key, String mode, JsonNode value) {}

    private final List<Change> changes;
    private final Map<String, Integer> values;
    private final Set<String> unread = new LinkedHashSet<>();

    Effects(Document actor) {
        values = Map.of("@level.value", actor.at("/level/value").asInt());
        // Old versions copied an item's effects to its owner, and each must count once.
        Stream<Change> own =
                changes(actor, effect -> !effect.path("origin").asText().contains("Item."));
        changes = Stream.concat(
                        own, actor.items().filter(Effects::counts).flatMap(item -> changes(item, effect -> true)))
                .toList();
    }

    private static boolean counts(Document item) {
        return !item.is("Effect", "Spell")
                && !item.at("/stashed").asBoolean()
                && (!item.is("Armor", "Weapon") || item.at("/equipped").asBoolean());
    }

    private static Stream<Change> changes(Document source, Predicate<JsonNode> wanted) {
        return source.json()
                .path("effects")
                .valueStream()
                .filter(wanted)
                .filter(effect -> !effect.path("disabled").asBoolean()
                        && !effect.at("/flags/shadowdark/situational").asBoolean())
                .flatMap(effect ->
                        Tree.first(effect, "/changes", "/system/changes").valueStream())
                .map(change -> new Change(
                        source.name(),
                        change.path("key").asText().replaceFirst("^system\\.", ""),
                        Tree.first(change, "/mode", "/type").asText(),
                        change.path("value")));
    }

    /** A number after every change to a key that matches, with additions before overrides. */
    int apply(int stored, String keys) {
        int sum = stored;
        OptionalInt override = OptionalInt.empty();
        int least = Integer.MIN_VALUE;
        for (Change change : matching(keys).toList()) {
            OptionalInt value = Formula.of(change.value, values);
            switch (value.isPresent() ? change.mode : "") {
                case "2", "add" -> sum += value.getAsInt();
                case "4", "upgrade" -> least = Math.max(least, value.getAsInt());
                case "5", "override" -> override = value;
                default -> unread.add(change.source);
            }
        }
        return override.orElse(Math.max(least, sum));
    }

    /** The values given to the keys that match, as ids. */
    List<String> named(String keys) {
        return matching(keys).map(change -> Tree.id(change.value)).toList();
    }

    /** The ids of the spells that are cast with advantage, or "all". */
    Set<String> advantage() {
        String prefix = "roll.spell.advantage.";
        Stream<String> bySpell = changes.stream()
                .filter(change -> change.key.startsWith(prefix) && change.value.asInt() > 0)
                .map(change -> change.key.substring(prefix.length()));
        return Stream.concat(bySpell, named("bonuses\\.advantage").stream()).collect(Collectors.toSet());
    }

    Set<String> unread() {
        return unread;
    }

    /** The talents that changed nothing which a sheet holds. */
    boolean isIdle(Document talent) {
        return changes(talent, effect -> true)
                .noneMatch(change -> change.key.matches("(?i).*(spell|abilities|hp\\.).*"));
    }

    private Stream<Change> matching(String keys) {
        Predicate<String> wanted = Pattern.compile(keys).asMatchPredicate();
        return changes.stream().filter(change -> wanted.test(change.key));
    }
}
