package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Slot;
import dev.ritualist.systems.secondedition.sheet.Source;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What a prepared caster may put in their slots. */
public final class Preparation {
    private Preparation() {}

    /** Fills each slot with the highest-ranked spells that fit it, taking them in turn. */
    public static List<Slot> suggested(Game game, Creature who, Source source) {
        List<Slot> prepared = new ArrayList<>();
        for (int rank = 0; source.kind() == Source.Kind.PREPARED && rank <= Spell.HIGHEST_RANK; rank++) {
            List<String> fitting = fitting(game, source, rank);
            List<String> chosen = new ArrayList<>();
            int school = Slots.school(who, source, rank);
            int ordinary = Slots.of(who, source, rank) - school;
            for (int slot = 0;
                    slot < (rank == 0 ? Math.min(ordinary, fitting.size()) : ordinary) && !fitting.isEmpty();
                    slot++) {
                chosen.add(fitting.get(slot % fitting.size()));
            }
            boolean cantrips = rank == 0;
            fitting.stream()
                    .filter(id -> source.favors(id) && !(cantrips && chosen.contains(id)))
                    .limit(school)
                    .toList()
                    .forEach(chosen::add);
            for (String id : chosen) {
                prepared.add(new Slot(id, rank));
            }
        }
        return List.copyOf(prepared);
    }

    static void require(Game game, Creature who, Source source, List<Slot> prepared) {
        Require.valid(source.kind() == Source.Kind.PREPARED, source.name() + " does not prepare spells.");
        Require.within(prepared.size(), 0, 500, "The number of prepared spells");
        for (Slot slot : prepared) {
            Spell spell = Require.found(
                    available(game, source, slot.spell()),
                    "no-access",
                    () -> who.name() + " cannot prepare " + Words.quote(slot.spell()) + ".");
            Require.within(slot.rank(), 0, Spell.HIGHEST_RANK, "A slot's rank");
            Require.valid(
                    fits(source, spell, slot.rank()),
                    () -> spell.name()
                            + (spell.isCantrip()
                                    ? " is a cantrip, which never goes in a slot."
                                    : " does not fit a slot of rank " + slot.rank() + "."));
            List<Slot> alike = Copy.where(prepared, other -> other.rank() == slot.rank());
            int slots = Slots.of(who, source, slot.rank());
            Supplier<String> what = () -> slot.rank() == 0
                    ? Words.count(slots, "cantrip")
                    : Words.count(slots, "slot") + " of rank " + slot.rank();
            Require.that(alike.size() <= slots, "no-slot", () -> who.name() + " has only " + what.get() + ".");
            Require.that(
                    Copy.where(alike, other -> !source.favors(other.spell())).size()
                            <= slots - Slots.school(who, source, slot.rank()),
                    "no-slot",
                    () -> "One of " + who.name() + "'s " + what.get() + " is for a school spell.");
        }
    }

    static Source source(Creature who, String name) {
        return Require.found(
                who.source(name), "not-found", () -> who.name() + " has no spells from " + Words.quote(name) + ".");
    }

    /** A cleric has their whole tradition to choose from. */
    static Optional<Spell> available(Game game, Source source, String id) {
        return Copy.first(Ways.listed(source, id::equals), any -> true)
                .flatMap(game.library()::spell)
                .or(() -> Optional.ofNullable(game.library().spells().get(id))
                        .filter(spell -> source.casterClass() == CasterClass.CLERIC
                                && spell.traditions().contains(source.tradition())));
    }

    private static boolean fits(Source source, Spell spell, int rank) {
        return spell.isCantrip() ? rank == 0 : rank >= spell.rank() && !Ways.costsFocus(source, spell);
    }

    static List<String> fitting(Game game, Source source, int rank) {
        return source.spells().stream()
                .flatMap(known -> game
                        .library()
                        .spell(known)
                        .filter(spell -> fits(source, spell, rank))
                        .map(spell -> new Slot(known.spell(), spell.rank()))
                        .stream())
                .sorted(Comparator.comparingInt(slot -> -slot.rank()))
                .map(Slot::spell)
                .distinct()
                .toList();
    }
}
