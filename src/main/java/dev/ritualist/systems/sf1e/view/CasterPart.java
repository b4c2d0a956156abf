package dev.ritualist.systems.sf1e.view;

import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.magic.CastingClass;
import dev.ritualist.systems.sf1e.magic.Slotted;
import dev.ritualist.systems.sf1e.spell.Caster;
import dev.ritualist.systems.sf1e.spell.Spellbook;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What follows from one casting class on a sheet.
 *
 * @param levels from 0 up to the highest that has slots
 * @param freeSpells for a prepared caster, how many spells they may still write in for nothing
 */
public record CasterPart(
        CastingClass castingClass, String ability, int score, boolean prepares, List<Level> levels, int freeSpells) {

    /** For a prepared caster, the unspent slots include those that hold no spell. */
    public record Level(
            int level, @Nullable Integer dc, boolean castable, int slots, int unspent, List<Slotted> prepared) {}

    static CasterPart of(Caster caster, Sight sight) {
        List<Level> levels = new ArrayList<>();
        for (int level = 0; level <= caster.highestSlot(); level++) {
            levels.add(new Level(
                    level,
                    sight.dc(caster.dc(level)),
                    caster.reaches(level),
                    level == 0 ? 0 : caster.slots(level),
                    level == 0 ? 0 : caster.unspent(level),
                    level > 0 && caster.prepares() ? caster.prepared(level) : List.of()));
        }
        return new CasterPart(
                caster.castingClass(),
                caster.castingClass().ability(),
                caster.score(),
                caster.prepares(),
                levels,
                caster.prepares() ? Spellbook.freeSpells(caster, 1) : 0);
    }
}
