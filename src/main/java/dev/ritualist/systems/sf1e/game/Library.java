package dev.ritualist.systems.sf1e.game;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.systems.sf1e.magic.SpellLibrary;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.script.Assistants;
import dev.ritualist.systems.sf1e.script.Ritual;
import dev.ritualist.systems.sf1e.statblock.Published;
import dev.ritualist.systems.sf1e.statblock.StatBlock;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The rituals and spells at this table: the published ones, which are not part of the state, and the GM's own.
 *
 * @param waivers what the GM has waived for the present or next casting of each ritual
 */
public record Library(Map<String, Entry> added, Map<String, List<Waiver>> waivers, SpellLibrary spells) {
    public static final Library PUBLISHED = new Library(Map.of(), Map.of(), SpellLibrary.STARTER);

    /** Read when a ritual is first wanted, which checking a character's sheet never does. */
    private static final class Book {
        static final Map<String, Entry> ENTRIES = book();
    }

    /** A ritual with its wording, which is worked out once. It is also the ritual's part of the view. */
    public record Entry(
            String id,
            String name,
            List<Integer> levels,
            boolean published,
            String assistants,
            String text,
            Ritual ritual) {

        static Entry of(Ritual ritual, boolean published) {
            List<Integer> levels = ritual.scripts().stream()
                    .map(Ritual.Script::level)
                    .distinct()
                    .sorted()
                    .toList();
            return new Entry(
                    ritual.id(),
                    ritual.name(),
                    levels,
                    published,
                    words(ritual.assistants()),
                    StatBlock.write(ritual),
                    ritual);
        }

        public int lowest() {
            return levels.get(0);
        }

        public int highest() {
            return levels.get(levels.size() - 1);
        }

        /** The highest of its levels that is no higher than this one, if there is one. */
        public Optional<Integer> levelWithin(int level) {
            List<Integer> within = Copy.where(levels, own -> own <= level);
            return within.isEmpty() ? Optional.empty() : Optional.of(within.get(within.size() - 1));
        }

        private static String words(Assistants entry) {
            if (entry.most() == null) {
                return entry.least() == 0 ? "any" : "at least " + entry.least();
            }
            String most = entry.most() + (entry.perLevel() ? " per level" : "");
            return entry.most() == 0 ? "none" : (entry.least() == 0 ? "up" : entry.least()) + " to " + most;
        }
    }

    /** The field that picks one of these. */
    public static Field field(Collection<Entry> entries) {
        return Field.of(
                "ritual",
                "Ritual",
                Field.Kind.ONE,
                Copy.each(entries, entry -> new Field.Option(entry.id, entry.name)));
    }

    public Optional<Entry> find(String id) {
        return Optional.ofNullable(added.getOrDefault(id, Book.ENTRIES.get(id)));
    }

    public Collection<Entry> entries() {
        if (added.isEmpty()) {
            return Book.ENTRIES.values();
        }
        Map<String, Entry> all = new LinkedHashMap<>(Book.ENTRIES);
        all.putAll(added);
        return all.values();
    }

    /** Those that a character holds the script for, or has learned, at some level that they have. */
    public List<Entry> heldBy(Ritualist character) {
        return Copy.where(entries(), entry -> character.knowledge(entry.id).highest() >= entry.lowest());
    }

    public List<Waiver> waived(String ritual) {
        return waivers.isEmpty() ? List.of() : waivers.getOrDefault(ritual, List.of());
    }

    public Library with(Ritual ritual) {
        return new Library(Copy.with(added, ritual.id(), Entry.of(ritual, false)), waivers, spells);
    }

    public Library waiving(String ritual, List<Waiver> waived) {
        return new Library(
                added, waived.isEmpty() ? Copy.without(waivers, ritual) : Copy.with(waivers, ritual, waived), spells);
    }

    public Library withSpells(SpellLibrary spells) {
        return new Library(added, waivers, spells);
    }

    private static Map<String, Entry> book() {
        Map<String, Entry> book = new LinkedHashMap<>();
        Published.RITUALS.forEach((id, ritual) -> book.put(id, Entry.of(ritual, true)));
        return Collections.unmodifiableMap(book);
    }
}
