package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.sheet.Known;
import dev.ritualist.systems.secondedition.spell.Ritual;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A session's spells and rituals, by id. */
public record Library(Map<String, Spell> spells, Map<String, Ritual> rituals) {
    public static final Library EMPTY = new Library(Map.of(), Map.of());

    public Library with(Spell spell) {
        return new Library(Copy.with(spells, spell.id(), spell), rituals);
    }

    public Library with(Ritual ritual) {
        return new Library(spells, Copy.with(rituals, ritual.id(), ritual));
    }

    public Spell spell(String id) {
        return Require.found(
                Optional.ofNullable(spells.get(id)), "not-found", () -> "There is no spell " + Words.quote(id) + ".");
    }

    public Ritual ritual(String id) {
        return Require.found(
                Optional.ofNullable(rituals.get(id)), "not-found", () -> "There is no ritual " + Words.quote(id) + ".");
    }

    /** A spell that is not in the library can still be cast, if the sheet gives its rank. */
    public Optional<Spell> spell(Known known) {
        Spell spell = spells.get(known.spell());
        if (spell != null || known.rank() == null) {
            return Optional.ofNullable(spell);
        }
        return Optional.of(Spell.bare(
                known.title(), Math.max(1, known.rank()), known.rank() == 0 ? List.of("cantrip") : List.of()));
    }
}
