package dev.ritualist.systems.secondedition.sheet;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Sheet;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.Terms;
import dev.ritualist.systems.secondedition.game.Game;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A character as someone enters it. Only the name is required. */
public record CharacterSheet(
        @Nullable String id,
        String name,
        @Nullable String about,
        @Nullable Integer level,
        @Nullable Attributes attributes,
        @OrEmpty Map<String, Training> skills,
        @Nullable Integer ac,
        Pool.@Nullable Entered hp,
        @OrEmpty Map<String, Integer> resistances,
        @OrEmpty List<String> traits,
        @OrEmpty long money,
        @OrEmpty List<Condition> conditions,
        @OrEmpty List<Bonus> modifiers,
        @OrEmpty List<Source> casting,
        @OrEmpty List<String> rituals,
        @OrEmpty List<Feat> feats,
        @OrEmpty List<Item> items,
        boolean unwilling,
        @Nullable Spent spent)
        implements Sheet<Game> {
    @Override
    public boolean uncoversRitual(Game start, Game game) {
        return rituals.stream()
                .anyMatch(ritual -> !game.partyKnowsRitual(ritual)
                        && !Objects.equals(
                                game.library().rituals().get(ritual),
                                start.library().rituals().get(ritual)));
    }

    @Override
    public Command<Game> writeAs(String id) {
        return new WriteSheet(id, this);
    }

    /** Other programs know nothing of the feats, loci and rituals gained here, so the new sheet only adds to those. */
    @Override
    public Sheet<Game> updating(Game game, String id) {
        Creature old = game.member(id);
        List<Source> sources = casting.stream()
                .map(source -> old.source(source.name())
                        .map(before -> source.updating(before, old.spent()))
                        .orElse(source))
                .toList();
        Stream<Item> found = items.stream()
                .filter(item ->
                        old.items().stream().noneMatch(held -> held.name().equals(item.name())));
        return new CharacterSheet(
                id,
                name,
                about == null ? old.about() : about,
                level,
                attributes,
                skills,
                ac,
                old.hp().under(hp),
                resistances,
                both(old.traits(), traits),
                money == 0 ? old.money() : money,
                old.conditions(),
                old.modifiers(),
                sources,
                both(old.rituals(), rituals),
                both(old.feats(), feats),
                Stream.concat(old.items().stream(), found).toList(),
                old.unwilling(),
                old.spent());
    }

    private static <T> List<T> both(List<T> old, List<T> newer) {
        return Stream.concat(old.stream(), newer.stream()).distinct().toList();
    }

    Creature filled(String id, Spent spentBefore) {
        int ownLevel = requireNonNullElse(level, 1);
        Attributes own = requireNonNullElse(attributes, Attributes.NONE);
        Map<String, Integer> resisted = new LinkedHashMap<>();
        resistances.forEach((type, amount) -> resisted.put(Terms.of(type), amount));
        return new Creature(
                id,
                name.strip(),
                about,
                ownLevel,
                own,
                skills,
                requireNonNullElse(ac, 12 + ownLevel + own.dexterity()),
                Pool.of(hp, 8 + 8 * ownLevel),
                Collections.unmodifiableMap(resisted),
                traits.stream().map(Terms::of).toList(),
                money,
                conditions.stream()
                        .map(held -> new Condition(Terms.of(held.name()), held.until()))
                        .toList(),
                modifiers,
                casting,
                rituals.stream().map(Words::id).distinct().toList(),
                feats,
                items,
                unwilling,
                requireNonNullElse(spent, spentBefore));
    }
}
