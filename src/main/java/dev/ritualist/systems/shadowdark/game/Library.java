package dev.ritualist.systems.shadowdark.game;

import dev.ritualist.rules.Copy;
import dev.ritualist.systems.shadowdark.spell.Spell;
import dev.ritualist.systems.shadowdark.spell.Starters;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the GM has written, over the spells and mishap tables that ship with Ritualist. */
public record Library(Map<String, Spell> added, Map<String, List<String>> replaced) {
    public static final Library SHIPPED = new Library(Map.of(), Map.of());

    /** By id. */
    public Map<String, Spell> spells() {
        Map<String, Spell> all = new LinkedHashMap<>(Starters.SPELLS);
        all.putAll(added);
        return all;
    }

    /** The entries for 2 to 12. */
    public List<String> mishaps(MishapTable table) {
        return replaced.getOrDefault(table.name(), table.shipped());
    }

    public Library with(Spell spell) {
        return new Library(Copy.with(added, spell.id(), spell), replaced);
    }

    public Library with(MishapTable table, List<String> entries) {
        return new Library(added, Copy.with(replaced, table.name(), entries));
    }
}
