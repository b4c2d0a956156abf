package dev.ritualist.systems.sf1e.magic;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The spells at this table: the starter set, which is not part of the state, and the GM's own. */
public record SpellLibrary(@OrEmpty Map<String, Spell> added) {
    public static final SpellLibrary STARTER = new SpellLibrary(Map.of());

    private static final List<Spell> SHIPPED = List.copyOf(StarterSpells.BY_ID.values());

    /** By id or by name. */
    public Optional<Spell> find(String spell) {
        String id = Words.id(spell);
        return Optional.ofNullable(added.getOrDefault(id, StarterSpells.BY_ID.get(id)));
    }

    public List<Spell> all() {
        if (added.isEmpty()) {
            return SHIPPED;
        }
        Map<String, Spell> all = new LinkedHashMap<>(StarterSpells.BY_ID);
        all.putAll(added);
        return List.copyOf(all.values());
    }

    public SpellLibrary with(Spell spell) {
        return new SpellLibrary(Copy.with(added, spell.id(), spell));
    }

    /** The field that picks one of these, whatever its level. */
    public static Field field(Stream<Known> spells) {
        List<Field.Option> options = spells.map(Known::name)
                .distinct()
                .map(name -> new Field.Option(Words.id(name), name))
                .toList();
        return Field.of("spell", "Spell", Field.Kind.ONE, options);
    }
}
