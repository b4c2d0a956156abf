package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Copy;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import dev.ritualist.systems.secondedition.sheet.Slot;
import dev.ritualist.systems.secondedition.sheet.Source;
import dev.ritualist.systems.secondedition.sheet.Spent;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** How many slots a source of spells has. */
public final class Slots {
    private static final int CANTRIPS = 5;
    private static final int ARCHETYPE_CANTRIPS = 2;
    private static final int USUAL_PER_RANK = 3;
    private static final List<Integer> RANKS =
            IntStream.rangeClosed(1, Spell.HIGHEST_RANK).boxed().toList();

    private Slots() {}

    /** The slots of one rank, where rank 0 is cantrips. Stored slots win over the table. */
    public static int of(Creature who, Source source, int rank) {
        if (!source.slots().isEmpty()) {
            return rank < source.slots().size() ? source.slots().get(rank) : 0;
        }
        int level = who.level();
        if (source.kind() == Source.Kind.FONT) {
            return rank != who.highestRank() ? 0 : level >= 15 ? 6 : level >= 5 ? 5 : 4;
        }
        if (!source.hasSlots() || rank > who.highestRank()) {
            return 0;
        }
        if (source.casterClass() == CasterClass.ARCHETYPE) {
            return rank == 0 ? ARCHETYPE_CANTRIPS : 0;
        }
        if (rank == Spell.HIGHEST_RANK) {
            return 1;
        }
        int perRank = source.casterClass() == null
                ? USUAL_PER_RANK
                : source.casterClass().slotsPerRank();
        return (rank == 0 ? CANTRIPS : level < 2 * rank ? perRank - 1 : perRank) + school(who, source, rank);
    }

    /** How many of those are for school spells only. */
    public static int school(Creature who, Source source, int rank) {
        boolean specialist = source.casterClass() == CasterClass.WIZARD && who.has(Feat.SPECIALIST);
        return specialist && source.slots().isEmpty() && rank <= who.highestRank() && rank < Spell.HIGHEST_RANK ? 1 : 0;
    }

    /** The ranks at which it has any, from the lowest. */
    public static List<Integer> ranks(Creature who, Source source) {
        return Copy.where(RANKS, rank -> of(who, source, rank) > 0);
    }

    public static int left(Creature who, Source source, int rank) {
        return Math.max(0, of(who, source, rank) - used(who, source, use -> use.rank() == rank));
    }

    /** How many of a prepared caster's slots still hold that spell at that rank. */
    static int holding(Creature who, Source source, Slot slot) {
        return Math.max(
                0,
                Collections.frequency(source.prepared(), slot)
                        - used(who, source, use -> use.spell().equals(slot.spell()) && use.rank() == slot.rank()));
    }

    static int used(Creature who, Source source, Predicate<Spent.Use> which) {
        int used = 0;
        for (Spent.Use use : who.spent().slots()) {
            used += use.source().equals(source.name()) && which.test(use) ? 1 : 0;
        }
        return used;
    }
}
