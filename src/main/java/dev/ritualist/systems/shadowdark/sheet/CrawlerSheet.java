package dev.ritualist.systems.shadowdark.sheet;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Sheet;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.Terms;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.spell.Spell;
import dev.ritualist.systems.shadowdark.spell.SpellSheet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A {@link Crawler} as someone enters it. With only a name, it is a level 1 wizard who has yet to choose spells. */
public record CrawlerSheet(
        @Nullable String id,
        String name,
        @Nullable String about,
        @Nullable Integer level,
        @Nullable String className,
        @Nullable Ability castsWith,
        @Nullable Map<String, Integer> abilities,
        @Nullable Integer castingBonus,
        Pool.@Nullable Entered hp,
        @Nullable Long gold,
        @Nullable List<SpellSheet> spells,
        @Nullable List<Condition> conditions,
        @Nullable List<Bonus> modifiers)
        implements Sheet<Game> {
    private static final int HP_PER_LEVEL = 4;

    @Override
    public Command<Game> writeAs(String id) {
        return new WriteSheet(id, this);
    }

    /** A lost spell stays lost, and what was learned or found in play stays too. */
    @Override
    public Sheet<Game> updating(Game game, String id) {
        Crawler old = game.member(id);
        Map<String, Spell> held = new LinkedHashMap<>();
        spells(game.library().spells()).forEach(spell -> held.put(spell.id(), spell));
        for (Spell before : old.spells()) {
            held.computeIfPresent(before.id(), (key, spell) -> spell.withLock(before.lock()));
            if (before.extra() || before.source() != Spell.Source.KNOWN) {
                held.putIfAbsent(before.id(), before);
            }
        }
        return new CrawlerSheet(
                id,
                name,
                about == null ? old.about() : about,
                level,
                className == null ? old.className() : className,
                className == null && castsWith == null ? old.castsWith() : castsWith,
                abilities,
                castingBonus,
                old.hp().under(hp),
                requireNonNullElse(gold, old.gold()),
                held.values().stream().map(SpellSheet::of).toList(),
                old.conditions(),
                old.modifiers());
    }

    public Crawler filled(String id, Map<String, Spell> library) {
        int atLevel = requireNonNullElse(level, 1);
        String ofClass = requireNonNullElse(Terms.optional(className), Crawler.WIZARD);
        return new Crawler(
                id,
                name.strip(),
                Words.optional(about),
                atLevel,
                ofClass,
                castsWith == null ? Ability.of(ofClass) : castsWith,
                requireNonNullElse(abilities, Map.of()),
                requireNonNullElse(castingBonus, 0),
                Pool.of(hp, HP_PER_LEVEL * Math.max(1, atLevel)),
                requireNonNullElse(gold, 0L),
                spells(library),
                Condition.entered(conditions),
                requireNonNullElse(modifiers, List.of()));
    }

    /** Two scrolls of one spell get ids of their own. */
    private List<Spell> spells(Map<String, Spell> library) {
        List<SpellSheet> entered = requireNonNullElse(spells, List.of());
        Set<String> ids = new HashSet<>();
        return entered.stream()
                .limit(SheetLimits.MOST_SPELLS + 1L)
                .map(sheet -> sheet.filled(library))
                .map(spell -> spell.withId(Words.distinct(spell.id(), "-", id -> !ids.add(id))))
                .toList();
    }
}
