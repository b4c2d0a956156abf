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
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
            for (Known known : Copy.where(listed(source), each -> wanted.test(each.spell()))) {
                boolean first = seen.add(known.spell());
                game.library()
                        .spell(known)
                        .ifPresent(spell -> of(game, who, source, known, spell)
                                .filter(way -> first || !ways.contains(way))
                                .forEach(ways::add));
            }
        }
        return ways;
    }

    /** One pool for all sources: a point for each focus spell that costs one, up to 3. */
    public static Pool focus(Game game, Creature who) {
        long spells = who.casting().stream()
                .flatMap(source -> source.spells().stream()
                        .filter(known -> game.library()
                                .spell(known)
                                .map(spell -> costsFocus(source, spell))
                                .orElse(source.kind() == Source.Kind.FOCUS)))
                .map(Known::spell)
                .distinct()
                .count();
        return Pool.full((int) Math.min(MOST_FOCUS, spells)).lose(who.spent().focus());
    }

    /** Its spells, and any others that are prepared, as a cleric's may be. */
    public static List<Known> listed(Source source) {
        List<Slot> others = Copy.where(source.prepared(), slot -> !source.lists(slot.spell()));
        if (others.isEmpty()) {
            return source.spells();
        }
        Stream<Known> unlisted =
                others.stream().map(slot -> new Known(slot.spell(), null, slot.rank(), false, false, null));
        return Stream.concat(source.spells().stream(), unlisted.distinct()).toList();
    }

    public static Set<String> knownToParty(Game game) {
        return game.characters().stream()
                .flatMap(who -> who.casting().stream())
                .flatMap(source -> listed(source).stream())
                .map(Known::spell)
                .collect(Collectors.toSet());
    }

    static boolean costsFocus(Source source, Spell spell) {
        return !spell.isCantrip() && (source.kind() == Source.Kind.FOCUS || spell.has("focus"));
    }

    private static Stream<Way> of(Game game, Creature who, Source source, Known known, Spell spell) {
        String id = known.spell();
        int half = who.highestRank();
        if (costsFocus(source, spell)) {
            return Stream.of(new Way(
                    source,
                    id,
                    spell,
                    Way.Price.FOCUS,
                    half,
                    half,
                    focus(game, who).current()));
        }
        List<Integer> prepared =
                Copy.each(Copy.where(source.prepared(), slot -> slot.spell().equals(id)), Slot::rank);
        if (source.kind() == Source.Kind.PREPARED && prepared.isEmpty() && !spell.has("focus")) {
            return Stream.empty();
        }
        if (spell.isCantrip()) {
            return Stream.of(new Way(source, id, spell, Way.Price.NOTHING, half, half, Way.UNLIMITED));
        }
        if (Reserves.replaceSlots(game, who, source)) {
            return Stream.of(new Way(source, id, spell, Way.Price.POINTS, spell.rank(), spell.rank(), Way.UNLIMITED));
        }
        return switch (source.kind()) {
            case PREPARED ->
                prepared.stream()
                        .distinct()
                        .sorted()
                        .map(rank -> new Way(
                                source,
                                id,
                                spell,
                                Way.Price.SLOT,
                                rank,
                                rank,
                                Slots.holding(who, source, new Slot(id, rank))));
            case SPONTANEOUS, FONT ->
                Slots.ranks(who, source).stream()
                        .flatMap(slot -> rankIn(source, id, spell, slot).stream()
                                .map(rank -> new Way(
                                        source, id, spell, Way.Price.SLOT, slot, rank, Slots.left(who, source, slot))));
            case INNATE, FOCUS -> Stream.of(innate(who, source, known, spell));
        };
    }

    /** A signature or font spell takes the slot's rank. Any other is cast at the highest known rank that fits. */
    private static Optional<Integer> rankIn(Source source, String id, Spell spell, int slot) {
        return source.spells().stream()
                .filter(known -> known.spell().equals(id))
                .map(known -> known.signature() || source.kind() == Source.Kind.FONT
                        ? slot
                        : requireNonNullElse(known.rank(), spell.rank()))
                .filter(rank -> rank >= spell.rank() && rank <= slot)
                .max(Comparator.naturalOrder());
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
