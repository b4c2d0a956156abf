package dev.ritualist.systems.secondedition.sheet;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.Member;
import dev.ritualist.systems.secondedition.check.Levels;
import dev.ritualist.systems.secondedition.check.Proficiency;
import dev.ritualist.systems.secondedition.check.Skills;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A character, a quick target or a minion. For a character it is also their part of the view. */
public record Creature(
        String id,
        String name,
        @Nullable String about,
        int level,
        Attributes attributes,
        Map<String, Training> skills,
        int ac,
        Pool hp,
        Map<String, Integer> resistances,
        List<String> traits,
        long money,
        List<Condition> conditions,
        List<Bonus> modifiers,
        List<Source> casting,
        List<String> rituals,
        List<Feat> feats,
        List<Item> items,
        boolean unwilling,
        Spent spent)
        implements Member {

    /** Half their level, rounded up. */
    public int highestRank() {
        return Levels.half(level);
    }

    public Proficiency proficiency(String key) {
        Training training = skills.get(key);
        if (training == null) {
            return Skills.isSkill(key) ? Proficiency.UNTRAINED : Proficiency.TRAINED;
        }
        return requireNonNullElse(training.proficiency(), Proficiency.TRAINED);
    }

    /** A skill, a save or Perception, before conditions and modifiers. */
    public int bonus(String key) {
        Training training = skills.get(key);
        return training != null && training.bonus() != null
                ? training.bonus()
                : attributes.of(Skills.attribute(key)) + proficiency(key).bonus(level);
    }

    /** The spell attack modifier, before conditions and modifiers. */
    public int spellBonus(Source source) {
        if (source.attack() != null) {
            return source.attack();
        }
        if (source.spellDc() != null) {
            return source.spellDc() - 10;
        }
        Proficiency usual =
                source.kind() == Source.Kind.INNATE && level >= 12 ? Proficiency.EXPERT : Proficiency.TRAINED;
        return attributes.of(source.castingAttribute())
                + requireNonNullElse(source.proficiency(), usual).bonus(level);
    }

    public Optional<Source> source(@Nullable String name) {
        return Copy.first(casting, source -> source.name().equals(name));
    }

    public boolean is(CasterClass casterClass) {
        return Copy.first(casting, source -> source.hasSlots() && source.casterClass() == casterClass)
                .isPresent();
    }

    public boolean has(Feat feat) {
        return feats.contains(feat) && level >= feat.level();
    }

    public boolean isUndead() {
        return traits.contains("undead");
    }

    public Creature withHp(Pool hp) {
        return with(hp, money, conditions, modifiers, items, spent);
    }

    public Creature withMoney(long money) {
        return with(hp, money, conditions, modifiers, items, spent);
    }

    public Creature withConditions(List<Condition> conditions) {
        return with(hp, money, conditions, modifiers, items, spent);
    }

    public Creature withModifiers(List<Bonus> modifiers) {
        return with(hp, money, conditions, modifiers, items, spent);
    }

    public Creature withItems(List<Item> items) {
        return with(hp, money, conditions, modifiers, items, spent);
    }

    public Creature withSpent(Spent spent) {
        return with(hp, money, conditions, modifiers, items, spent);
    }

    public Creature withCasting(List<Source> casting) {
        return with(casting, rituals, unwilling);
    }

    /** In place of the source of that name. */
    public Creature with(Source changed) {
        return withCasting(casting.stream()
                .map(source -> source.name().equals(changed.name()) ? changed : source)
                .toList());
    }

    public Creature withRituals(List<String> rituals) {
        return with(casting, rituals, unwilling);
    }

    public Creature withUnwilling(boolean unwilling) {
        return with(casting, rituals, unwilling);
    }

    private Creature with(
            Pool hp, long money, List<Condition> conditions, List<Bonus> modifiers, List<Item> items, Spent spent) {
        return new Creature(
                id,
                name,
                about,
                level,
                attributes,
                skills,
                ac,
                hp,
                resistances,
                traits,
                money,
                conditions,
                modifiers,
                casting,
                rituals,
                feats,
                items,
                unwilling,
                spent);
    }

    private Creature with(List<Source> casting, List<String> rituals, boolean unwilling) {
        return new Creature(
                id,
                name,
                about,
                level,
                attributes,
                skills,
                ac,
                hp,
                resistances,
                traits,
                money,
                conditions,
                modifiers,
                casting,
                rituals,
                feats,
                items,
                unwilling,
                spent);
    }
}
