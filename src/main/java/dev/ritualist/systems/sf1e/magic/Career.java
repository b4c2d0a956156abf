package dev.ritualist.systems.sf1e.magic;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.OrEmpty;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A character's levels in one class, and their spells from it. Lists of slots run from 1st level up.
 *
 * @param spells those known, which for a prepared caster are the spellbook
 * @param spent the slots used since the last night's rest
 * @param extraSlots beyond what class level and ability give
 * @param spontaneous whether they keep the normal rules at a table that prepares spells
 * @param prepared what is still waiting in a slot
 * @param scribed those of the spells that were not free
 * @param needsRest whether they have prepared since their last night's rest
 */
public record Career(
        int level,
        @OrEmpty List<Known> spells,
        @OrEmpty List<Integer> spent,
        @OrEmpty List<Integer> extraSlots,
        boolean spontaneous,
        @OrEmpty List<Slotted> prepared,
        @OrEmpty List<Known> scribed,
        boolean needsRest,
        @Nullable Long preparedAt) {

    public static Career of(int level, List<Known> spells, List<Integer> spent) {
        return new Career(level, spells, spent, List.of(), false, List.of(), List.of(), false, null);
    }

    public int spent(int slot) {
        return slot <= spent.size() ? spent.get(slot - 1) : 0;
    }

    public int extraSlots(int slot) {
        return slot <= extraSlots.size() ? extraSlots.get(slot - 1) : 0;
    }

    /** With a slot used, and emptied if it held this spell. */
    public Career casting(Slotted cast) {
        List<Integer> used = IntStream.rangeClosed(1, Math.max(cast.slot(), spent.size()))
                .mapToObj(slot -> spent(slot) + (slot == cast.slot() ? 1 : 0))
                .toList();
        List<Slotted> left = new ArrayList<>(prepared);
        left.remove(cast);
        return withDay(used, List.copyOf(left), needsRest, preparedAt);
    }

    public Career preparing(List<Slotted> spells, long clock) {
        return withDay(spent, spells, true, clock);
    }

    public Career rested() {
        return withDay(List.of(), prepared, false, preparedAt);
    }

    public Career adding(Known spell, boolean free) {
        return withSpells(Copy.with(spells, spell), free ? scribed : Copy.with(scribed, spell));
    }

    /** No other program knows of a spellbook, so what was scribed or is prepared stays in it. */
    Career updating(Career old) {
        List<Known> book = Stream.of(
                        spells.stream(),
                        old.scribed.stream(),
                        old.prepared.stream().map(Slotted::spell))
                .flatMap(each -> each)
                .toList();
        return new Career(
                level,
                book,
                old.spent,
                extraSlots.isEmpty() ? old.extraSlots : extraSlots,
                old.spontaneous,
                old.prepared,
                old.scribed,
                old.needsRest,
                old.preparedAt);
    }

    /** As typed, but with each spell once, and with nothing prepared or scribed that is not among them. */
    Career tidied() {
        Map<String, Known> once = new LinkedHashMap<>();
        spells.forEach(spell -> once.putIfAbsent(
                spell.level() + spell.id(), new Known(spell.name().strip(), spell.level())));
        Predicate<Known> listed = spell -> once.containsKey(spell.level() + spell.id());
        return withSpells(
                        List.copyOf(once.values()),
                        scribed.stream().filter(listed).toList())
                .withDay(
                        spent,
                        prepared.stream()
                                .filter(held -> listed.test(held.spell()))
                                .toList(),
                        needsRest,
                        preparedAt);
    }

    private Career withSpells(List<Known> spells, List<Known> scribed) {
        return new Career(level, spells, spent, extraSlots, spontaneous, prepared, scribed, needsRest, preparedAt);
    }

    private Career withDay(List<Integer> spent, List<Slotted> prepared, boolean needsRest, @Nullable Long preparedAt) {
        return new Career(level, spells, spent, extraSlots, spontaneous, prepared, scribed, needsRest, preparedAt);
    }
}
