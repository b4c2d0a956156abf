package dev.ritualist.systems.sf1e.spell;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.HouseRule;
import dev.ritualist.systems.sf1e.magic.Career;
import dev.ritualist.systems.sf1e.magic.CastingClass;
import dev.ritualist.systems.sf1e.magic.Known;
import dev.ritualist.systems.sf1e.magic.Magic;
import dev.ritualist.systems.sf1e.magic.SlotTable;
import dev.ritualist.systems.sf1e.magic.Slotted;
import dev.ritualist.systems.sf1e.magic.Spell;
import dev.ritualist.systems.sf1e.magic.SpellLibrary;
import dev.ritualist.systems.sf1e.party.Ritualist;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A character as a caster of one class, under the table's rules. */
public record Caster(Ritualist who, Magic magic, CastingClass castingClass, Career career, boolean prepares) {

    /** One for each of their casting classes, or only for the one named. */
    public static List<Caster> of(Game game, String id, @Nullable CastingClass only) {
        Ritualist who = game.character(id);
        Magic magic = who.magic();
        if (magic == null) {
            return List.of();
        }
        List<Caster> casters = new ArrayList<>(1);
        for (CastingClass each : CastingClass.ALL) {
            Career career = magic.classes().get(each.key());
            if (career != null && (only == null || only == each)) {
                boolean prepares = game.plays(HouseRule.PREPARED_CASTING) && !career.spontaneous();
                casters.add(new Caster(who, magic, each, career, prepares));
            }
        }
        return casters;
    }

    public int score() {
        return magic.score(castingClass.ability());
    }

    public int modifier() {
        return SlotTable.modifier(score());
    }

    public int dc(int level) {
        return 10 + level + modifier();
    }

    public int highestSlot() {
        return SlotTable.highestLevel(career.level());
    }

    public int slots(int slot) {
        return slot > highestSlot()
                ? 0
                : SlotTable.slots(career.level(), score(), prepares, slot) + career.extraSlots(slot);
    }

    public int unspent(int slot) {
        return Math.max(0, slots(slot) - career.spent(slot));
    }

    /** What is waiting in the slots of one level. A slot that was spent or lost since holds nothing. */
    public List<Slotted> prepared(int slot) {
        return career.prepared().stream()
                .filter(held -> held.slot() == slot)
                .limit(unspent(slot))
                .toList();
    }

    /** Why spells of this level are beyond them, if they are. */
    public Optional<Refusal> reach(int level) {
        return Refusal.unless(
                        level <= highestSlot(),
                        "beyond-reach",
                        () -> "A level " + career.level() + " " + castingClass.key() + " cannot cast "
                                + Known.levelWords(level) + " spells.")
                .or(() -> Refusal.unless(
                        score() >= 10 + level,
                        "beyond-reach",
                        () -> "A " + Known.levelWords(level) + " spell needs " + Words.title(castingClass.ability())
                                + " " + (10 + level) + ", and " + who.name() + " has " + score() + "."));
    }

    public boolean reaches(int level) {
        return reach(level).isEmpty();
    }

    /** Whoever knows a variable-level spell knows its lower levels. In a spellbook, each level is its own entry. */
    public List<Known> repertoire(SpellLibrary library) {
        return prepares
                ? career.spells()
                : career.spells().stream()
                        .flatMap(known -> upTo(known, library))
                        .distinct()
                        .toList();
    }

    /** Each way in which they could cast one of these now. A spell may use a slot of a higher level. */
    Stream<Slotted> ways(Known spell) {
        if (!reaches(spell.level())) {
            return Stream.empty();
        }
        if (spell.level() == 0) {
            return Stream.of(new Slotted(spell.name(), 0, 0));
        }
        return IntStream.rangeClosed(spell.level(), highestSlot()).boxed().flatMap(slot -> {
            if (prepares) {
                return prepared(slot).stream()
                        .filter(held -> held.spell().is(spell))
                        .limit(1);
            }
            return unspent(slot) > 0 ? Stream.of(new Slotted(spell.name(), spell.level(), slot)) : Stream.empty();
        });
    }

    private static Stream<Known> upTo(Known known, SpellLibrary library) {
        int lowest = library.find(known.name())
                .filter(spell -> spell.hasLevel(known.level()))
                .map(Spell::level)
                .orElse(known.level());
        return IntStream.rangeClosed(lowest, known.level()).mapToObj(level -> new Known(known.name(), level));
    }
}
