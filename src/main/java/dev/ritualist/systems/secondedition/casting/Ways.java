package dev.ritualist.systems.secondedition.casting;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Pool;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.points.Reserves;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Known;
import dev.ritualist.systems.secondedition.sheet.Slot;
import dev.ritualist.systems.secondedition.sheet.Source;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Predicate;

/** The spells that a character has at hand, by the rules of each kind of source. */
public final class Ways {
    private static final int MOST_FOCUS = 3;

    private Ways() {}

    /** Those that are used up are here too. A prepared caster's unprepared spells are not. */
    public static List<Way> of(Game game, Creature who) {
        return of(game, who, id -> true);
    }

    public static List<Way> of(Game game, Creature who, Predicate<String> wanted) {
        List<Way> ways = new ArrayList<>();
        for (Source source : who.casting()) {
            // A spell that is listed twice can give the same way twice. Hashing a way would read its whole source.
            Set<String> seen = new HashSet<>();
            for (Known known : listed(source, wanted)) {
                List<Way> own = game.library()
                        .spell(known)
                        .map(spell -> of(game, who, source, known, spell))
                        .orElse(List.of());
                ways.addAll(seen.add(known.spell()) ? own : Copy.where(own, way -> !ways.contains(way)));
            }
        }
        return ways;
    }

    /** One pool for all sources: a point for each focus spell that costs one, up to 3. */
    public static Pool focus(Game game, Creature who) {
        Set<String> spells = new HashSet<>();
        for (Source source : who.casting()) {
            for (Known known : source.spells()) {
                if (game.library()
                        .spell(known)
                        .map(spell -> costsFocus(source, spell))
                        .orElse(source.kind() == Source.Kind.FOCUS)) {
                    spells.add(known.spell());
                }
            }
        }
        return Pool.full(Math.min(MOST_FOCUS, spells.size())).lose(who.spent().focus());
    }

    /** Its spells, and any others that are prepared, as a cleric's may be. */
    public static List<Known> listed(Source source) {
        return listed(source, id -> true);
    }

    static List<Known> listed(Source source, Predicate<String> wanted) {
        List<Known> listed = new ArrayList<>();
        for (Known known : source.spells()) {
            if (wanted.test(known.spell())) {
                listed.add(known);
            }
        }
        for (Slot slot : source.prepared()) {
            if (wanted.test(slot.spell()) && !source.lists(slot.spell())) {
                Known unlisted = new Known(slot.spell(), null, slot.rank(), false, false, null);
                if (!listed.contains(unlisted)) {
                    listed.add(unlisted);
                }
            }
        }
        return listed;
    }

    public static Set<String> knownToParty(Game game) {
        Set<String> known = new HashSet<>();
        for (Creature who : game.characters()) {
            for (Source source : who.casting()) {
                source.spells().forEach(spell -> known.add(spell.spell()));
                source.prepared().forEach(slot -> known.add(slot.spell()));
            }
        }
        return known;
    }

    static boolean costsFocus(Source source, Spell spell) {
        return !spell.isCantrip() && (source.kind() == Source.Kind.FOCUS || spell.has("focus"));
    }

    private static List<Way> of(Game game, Creature who, Source source, Known known, Spell spell) {
        String id = known.spell();
        int half = who.highestRank();
        if (costsFocus(source, spell)) {
            return List.of(new Way(
                    source,
                    id,
                    spell,
                    Way.Price.FOCUS,
                    half,
                    half,
                    focus(game, who).current()));
        }
        SortedSet<Integer> prepared = source.ranksPrepared(id);
        if (source.kind() == Source.Kind.PREPARED && prepared.isEmpty() && !spell.has("focus")) {
            return List.of();
        }
        if (spell.isCantrip()) {
            return List.of(new Way(source, id, spell, Way.Price.NOTHING, half, half, Way.UNLIMITED));
        }
        if (Reserves.replaceSlots(game, who, source)) {
            return List.of(new Way(source, id, spell, Way.Price.POINTS, spell.rank(), spell.rank(), Way.UNLIMITED));
        }
        return switch (source.kind()) {
            case PREPARED ->
                Copy.each(
                        prepared,
                        rank -> new Way(
                                source,
                                id,
                                spell,
                                Way.Price.SLOT,
                                rank,
                                rank,
                                Slots.holding(who, source, new Slot(id, rank))));
            case SPONTANEOUS, FONT -> inAnySlot(who, source, id, spell);
            case INNATE, FOCUS -> List.of(innate(who, source, known, spell));
        };
    }

    /** A signature or font spell takes the slot's rank. Any other is cast at the highest known rank that fits. */
    private static List<Way> inAnySlot(Creature who, Source source, String id, Spell spell) {
        List<Known> entries = Copy.where(source.spells(), known -> known.spell().equals(id));
        List<Way> ways = new ArrayList<>();
        for (int slot : Slots.ranks(who, source)) {
            int best = -1;
            for (Known known : entries) {
                int rank = known.signature() || source.kind() == Source.Kind.FONT
                        ? slot
                        : requireNonNullElse(known.rank(), spell.rank());
                best = rank <= slot ? Math.max(best, rank) : best;
            }
            if (best >= spell.rank()) {
                ways.add(new Way(source, id, spell, Way.Price.SLOT, slot, best, Slots.left(who, source, slot)));
            }
        }
        return ways;
    }

    private static Way innate(Creature who, Source source, Known known, Spell spell) {
        int rank = Math.max(spell.rank(), requireNonNullElse(known.rank(), 0));
        int uses = requireNonNullElse(known.uses(), 1);
        int used = Slots.used(who, source, use -> use.spell().equals(known.spell()) && use.rank() == rank);
        return uses == 0
                ? new Way(source, known.spell(), spell, Way.Price.NOTHING, rank, rank, Way.UNLIMITED)
                : new Way(source, known.spell(), spell, Way.Price.USE, rank, rank, Math.max(0, uses - used));
    }
}
