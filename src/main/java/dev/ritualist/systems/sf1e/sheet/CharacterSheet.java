package dev.ritualist.systems.sf1e.sheet;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Sheet;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.Terms;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.magic.Magic;
import dev.ritualist.systems.sf1e.party.Knowledge;
import dev.ritualist.systems.sf1e.party.Ritualist;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A character as someone enters it. Only the name is required. */
public record CharacterSheet(
        @Nullable String id,
        String name,
        @Nullable String about,
        @Nullable Integer level,
        @Nullable Map<String, SkillEntry> skills,
        @Nullable SavesEntry saves,
        @Nullable PoolEntry stamina,
        @Nullable PoolEntry hp,
        @Nullable PoolEntry resolve,
        @Nullable Integer tempHp,
        @Nullable Long credits,
        @Nullable Map<String, Integer> resistances,
        @Nullable Map<String, Knowledge> rituals,
        @Nullable List<Condition> conditions,
        @Nullable Map<String, Long> practice,
        @Nullable List<Bonus> modifiers,
        @Nullable Magic magic)
        implements Sheet<Game> {

    /** A listed skill is trained, unless it says that it has no ranks. */
    public record SkillEntry(
            @Nullable Integer bonus, @Nullable Integer ranks) {
        Ritualist.Skill filled() {
            return new Ritualist.Skill(requireNonNullElse(bonus, 0), requireNonNullElse(ranks, 1));
        }
    }

    public record SavesEntry(
            @Nullable Integer fortitude,
            @Nullable Integer reflex,
            @Nullable Integer will) {
        Ritualist.Saves filled() {
            return new Ritualist.Saves(
                    requireNonNullElse(fortitude, 0), requireNonNullElse(reflex, 0), requireNonNullElse(will, 0));
        }
    }

    /** Either number stands for both. */
    public record PoolEntry(
            @Nullable Integer current, @Nullable Integer max) {
        static PoolEntry keeping(Pool old, @Nullable PoolEntry entry) {
            Pool.Entered pool = old.under(entry == null ? null : new Pool.Entered(entry.current, entry.max));
            return new PoolEntry(pool.current(), pool.max());
        }

        static Pool filled(@Nullable PoolEntry entry, int usual) {
            if (entry == null) {
                return Pool.full(usual);
            }
            int max = requireNonNullElse(entry.max, requireNonNullElse(entry.current, usual));
            return new Pool(requireNonNullElse(entry.current, max), max);
        }
    }

    @Override
    public CharacterSheet forBot() {
        return new CharacterSheet(
                id,
                name,
                about,
                level,
                skills,
                saves,
                stamina,
                hp,
                resolve,
                tempHp,
                credits,
                resistances,
                null,
                conditions,
                practice,
                modifiers,
                magic);
    }

    @Override
    public boolean uncoversRitual(Game start, Game game) {
        return orNone(rituals).keySet().stream()
                .anyMatch(ritual -> game.library().added().containsKey(ritual) && !game.partyKnows(ritual));
    }

    @Override
    public Command<Game> writeAs(String id) {
        return new WriteSheet(id, this);
    }

    @Override
    public Sheet<Game> updating(Game game, String id) {
        Ritualist old = game.character(id);
        Map<String, Knowledge> known = new LinkedHashMap<>(old.rituals());
        orNone(rituals).forEach((ritual, knowledge) -> known.merge(ritual, knowledge, Knowledge::best));
        Magic before = old.magic();
        return new CharacterSheet(
                id,
                name,
                about == null ? old.about() : about,
                level,
                skills,
                saves,
                PoolEntry.keeping(old.stamina(), stamina),
                PoolEntry.keeping(old.hp(), hp),
                PoolEntry.keeping(old.resolve(), resolve),
                old.tempHp(),
                requireNonNullElse(credits, old.credits()),
                resistances,
                known,
                old.conditions(),
                old.practice(),
                old.modifiers(),
                magic == null || before == null ? magic : magic.tidied().updating(before));
    }

    /** The character, without whatever has already run out by this time. */
    Ritualist filled(String id, long clock) {
        int level = requireNonNullElse(this.level, magic == null ? 1 : Math.max(1, magic.classLevels()));
        Map<String, Ritualist.Skill> skills = new LinkedHashMap<>();
        orNone(this.skills).forEach((key, entry) -> skills.put(key, entry.filled()));
        Map<String, Integer> resistances = new LinkedHashMap<>();
        orNone(this.resistances).forEach((type, amount) -> resistances.put(Terms.of(type), amount));
        Map<String, Long> practice = new LinkedHashMap<>(orNone(this.practice));
        practice.values().removeIf(until -> Expiry.reached(until, clock));
        List<Condition> conditions = orNone(this.conditions).stream()
                .filter(condition -> !Expiry.reached(condition.until(), clock))
                .map(condition -> new Condition(Terms.of(condition.name()), condition.until()))
                .toList();
        List<Bonus> modifiers = orNone(this.modifiers).stream()
                .filter(bonus -> !Expiry.reached(bonus.until(), clock))
                .map(bonus -> new Bonus(
                        bonus.source().strip(),
                        Terms.optional(bonus.type()),
                        bonus.value(),
                        bonus.appliesTo(),
                        bonus.until()))
                .toList();
        return new Ritualist(
                id,
                name.strip(),
                about == null || about.isBlank() ? null : about.strip(),
                level,
                skills,
                requireNonNullElse(saves, new SavesEntry(0, 0, 0)).filled(),
                PoolEntry.filled(stamina, 6 * level),
                PoolEntry.filled(hp, 4 + 6 * level),
                PoolEntry.filled(resolve, 3),
                requireNonNullElse(tempHp, 0),
                requireNonNullElse(credits, 0L),
                resistances,
                orNone(rituals),
                conditions,
                practice,
                modifiers,
                magic == null ? null : magic.tidied());
    }

    private static <V> Map<String, V> orNone(@Nullable Map<String, V> map) {
        return map == null ? Map.of() : map;
    }

    private static <T> List<T> orNone(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }
}
