package dev.ritualist.systems.sf1e.spell;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.magic.Known;
import dev.ritualist.systems.sf1e.magic.MagicLimits;
import dev.ritualist.systems.sf1e.magic.Slotted;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which spell goes in which slot. A slot spent since the last night's rest cannot be filled. */
final class Preparation {
    private Preparation() {}

    /** What they could prepare. */
    static List<Known> studiable(Caster caster) {
        return caster.career().spells().stream()
                .filter(known -> known.level() > 0 && caster.reaches(known.level()))
                .toList();
    }

    /** Every slot, with the highest spells that fit it taking turns. */
    static List<Slotted> usual(Caster caster) {
        List<Slotted> filled = new ArrayList<>();
        List<Known> book = studiable(caster);
        List<Known> best = List.of();
        for (int slot = 1; slot <= caster.highestSlot(); slot++) {
            int level = slot;
            List<Known> exact =
                    book.stream().filter(known -> known.level() == level).toList();
            best = exact.isEmpty() ? best : exact;
            for (int i = 0; i < caster.unspent(slot) && !best.isEmpty(); i++) {
                Known spell = best.get(i % best.size());
                filled.add(new Slotted(spell.name(), spell.level(), slot));
            }
        }
        return List.copyOf(filled);
    }

    /** Throws {@link Refused} if they do not fit. Those that name a slot are placed first. */
    static List<Slotted> of(Caster caster, List<PrepareSpells.Pick> picks) {
        Refusal.enforce(Refusal.outside(picks.size(), 0, MagicLimits.MOST_SPELLS, "The number of spells"));
        List<Slotted> filled = new ArrayList<>();
        picks.stream()
                .sorted(Comparator.comparing(pick -> pick.slot() == null))
                .forEachOrdered(pick -> filled.add(place(caster, entry(caster, pick), pick.slot(), filled)));
        return filled.stream().sorted(Comparator.comparingInt(Slotted::slot)).toList();
    }

    private static Known entry(Caster caster, PrepareSpells.Pick pick) {
        String id = Words.id(pick.spell());
        Integer level = pick.level();
        Known entry = caster.career().spells().stream()
                .filter(known -> known.level() > 0
                        && (level == null || level == known.level())
                        && known.id().equals(id))
                .min(Comparator.comparingInt(Known::level))
                .orElseThrow(() -> new Refused(
                        "unknown-spell",
                        caster.who().name() + "'s spellbook has no " + Words.quote(pick.spell())
                                + (level == null ? "." : " at level " + level + ".")));
        Refusal.enforce(caster.reach(entry.level()));
        return entry;
    }

    private static Slotted place(Caster caster, Known spell, @Nullable Integer named, List<Slotted> filled) {
        if (named != null && named < spell.level()) {
            throw new Refused("no-slot", spell.words() + " needs a slot of its own level or higher.");
        }
        return IntStream.rangeClosed(spell.level(), caster.highestSlot())
                .filter(slot -> named == null || named == slot)
                .filter(slot ->
                        filled.stream().filter(held -> held.slot() == slot).count() < caster.unspent(slot))
                .mapToObj(slot -> new Slotted(spell.name(), spell.level(), slot))
                .findFirst()
                .orElseThrow(() -> new Refused(
                        "no-slot", caster.who().name() + " has too few slots to hold " + spell.words() + " as well."));
    }
}
