package dev.ritualist.systems.secondedition.game;

import dev.ritualist.systems.secondedition.sheet.Feat;
import dev.ritualist.systems.secondedition.sheet.Source;
import dev.ritualist.systems.secondedition.spell.Spell;
import dev.ritualist.systems.secondedition.spell.Version;
import org.jspecify.annotations.Nullable;

/**
 * A spell being cast. It keeps the spell as it was when it began.
 *
 * @param id the spell's id on the caster's sheet
 * @param slotted whether a slot, or points in its place, paid for it
 * @param known whether the party knows what it is
 */
public record Cast(
        String caster,
        String id,
        Spell spell,
        @Nullable String variant,
        int rank,
        Source source,
        boolean slotted,
        @Nullable Feat shape,
        boolean known) {
    public static final String UNKNOWN = "An unknown spell";

    public Cast at(int rank) {
        return new Cast(caster, id, spell, variant, rank, source, slotted, shape, known);
    }

    public Version version() {
        return new Version(spell, variant, rank);
    }

    public boolean isSubtle() {
        return spell.has("subtle") || shape == Feat.CONCEAL_SPELL;
    }

    public String shownName() {
        return known ? spell.name() : "an unknown spell";
    }
}
