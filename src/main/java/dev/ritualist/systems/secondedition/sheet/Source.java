package dev.ritualist.systems.secondedition.sheet;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.systems.secondedition.check.Attribute;
import dev.ritualist.systems.secondedition.check.Proficiency;
import dev.ritualist.systems.secondedition.check.Tradition;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a character has spells, such as a class, a divine font or an ancestry.
 *
 * @param attack a stored spell attack modifier, which wins over the one worked out
 * @param slots stored slots by rank, with cantrips first, which win over the class's table
 * @param prepared what is in each slot, with cantrips at rank 0
 */
public record Source(
        String name,
        Kind kind,
        @Nullable CasterClass casterClass,
        Tradition tradition,
        @Nullable Attribute attribute,
        @Nullable Proficiency proficiency,
        @Nullable Integer attack,
        @Nullable Integer spellDc,
        @OrEmpty List<Integer> slots,
        @OrEmpty List<Known> spells,
        @OrEmpty List<Slot> prepared) {
    public enum Kind {
        PREPARED,
        SPONTANEOUS,
        FONT,
        FOCUS,
        INNATE
    }

    /** A quick target's spells. With no slots given, it has those of a full caster of its level. */
    public static Source ofCreature(Tradition tradition, int spellDc, List<Integer> slots) {
        return new Source(
                "Spells", Kind.SPONTANEOUS, null, tradition, null, null, null, spellDc, slots, List.of(), List.of());
    }

    public boolean hasSlots() {
        return kind != Kind.FOCUS && kind != Kind.INNATE;
    }

    public Source preparing(List<Slot> prepared) {
        return with(slots, spells, prepared);
    }

    /** Only what a cast needs to remember of it. */
    public Source bare() {
        return with(List.of(), List.of(), List.of());
    }

    /** Once they have cast from what they prepared, it stands until they next prepare. Marks made here stay too. */
    Source updating(Source old, Spent spent) {
        Set<String> signatures =
                old.spells.stream().filter(Known::signature).map(Known::spell).collect(Collectors.toSet());
        boolean marksSignatures = spells.stream().anyMatch(Known::signature);
        List<Known> marked = spells.stream()
                .map(known -> new Known(
                        known.spell(),
                        known.name(),
                        known.rank(),
                        marksSignatures ? known.signature() : signatures.contains(known.spell()),
                        known.favored() || old.favors(known.spell()),
                        known.uses()))
                .toList();
        boolean stands = prepared.isEmpty()
                || spent.slots().stream().anyMatch(use -> use.source().equals(name));
        return with(slots, marked, stands ? old.prepared : prepared);
    }

    public boolean lists(String spell) {
        return Copy.first(spells, known -> known.spell().equals(spell)).isPresent();
    }

    public SortedSet<Integer> ranksPrepared(String spell) {
        SortedSet<Integer> ranks = new TreeSet<>();
        for (Slot slot : prepared) {
            if (slot.spell().equals(spell)) {
                ranks.add(slot.rank());
            }
        }
        return ranks;
    }

    /** Whether this is one of its school or bloodline spells. */
    public boolean favors(String spell) {
        return Copy.first(spells, known -> known.favored() && known.spell().equals(spell))
                .isPresent();
    }

    public Attribute castingAttribute() {
        if (attribute != null) {
            return attribute;
        }
        return casterClass == null || kind == Kind.INNATE ? Attribute.CHARISMA : casterClass.attribute();
    }

    private Source with(List<Integer> slots, List<Known> spells, List<Slot> prepared) {
        return new Source(
                name, kind, casterClass, tradition, attribute, proficiency, attack, spellDc, slots, spells, prepared);
    }
}
