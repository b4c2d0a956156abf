package dev.ritualist.systems.secondedition.view;

import dev.ritualist.systems.secondedition.spell.Edition;
import dev.ritualist.systems.secondedition.spell.Ritual;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Remembers each stat block's words for as long as some game holds it, since the view is made after every change. */
public final class Shelf {
    private final Edition edition;
    private final Map<Object, List<StatBlocks.Entry>> worded = Collections.synchronizedMap(new WeakHashMap<>());

    public Shelf(Edition edition) {
        this.edition = edition;
    }

    StatBlocks.SpellPart part(String id, Spell spell) {
        return new StatBlocks.SpellPart(
                id,
                spell.name(),
                spell.rank(),
                worded.computeIfAbsent(
                        spell, unused -> StatBlocks.of(edition, spell).entries()),
                spell);
    }

    StatBlocks.RitualEntry part(String id, Ritual ritual) {
        return new StatBlocks.RitualEntry(
                id,
                ritual.name(),
                ritual.rank(),
                worded.computeIfAbsent(
                        ritual, unused -> StatBlocks.of(edition, ritual).entries()),
                ritual);
    }
}
