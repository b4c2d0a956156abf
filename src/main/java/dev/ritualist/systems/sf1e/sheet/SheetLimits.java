package dev.ritualist.systems.sf1e.sheet;

import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Share;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.Terms;
import dev.ritualist.systems.sf1e.magic.MagicLimits;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.party.Wording;
import dev.ritualist.systems.sf1e.script.RitualLimits;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a character must be. */
final class SheetLimits {
    private static final int LONGEST_NAME = 60;
    private static final int MOST_ENTRIES = 300;
    private static final int MOST_RANKS = 100;

    private SheetLimits() {}

    static Optional<Refusal> check(Ritualist who) {
        String about = who.about();
        return Refusal.badText(who.name(), LONGEST_NAME, "A character's name")
                .or(() -> about == null ? Optional.empty() : Refusal.badText(about, 300, "The description"))
                .or(() -> Refusal.outside(who.level(), 1, 20, "The level"))
                .or(() -> each(
                        who.skills().entrySet(),
                        MOST_ENTRIES,
                        "skills",
                        skill -> skill(skill.getKey(), skill.getValue())))
                .or(() -> each(Skills.SAVES, MOST_ENTRIES, "saves", save -> bonus(save, who.bonus(save))))
                .or(() -> pool(who.stamina(), 0, "Stamina"))
                .or(() -> pool(who.hp(), 1, "HP"))
                .or(() -> pool(who.resolve(), 0, "Resolve"))
                .or(() -> Refusal.outside(who.tempHp(), 0, Pool.MOST, "Temporary HP"))
                .or(() -> Refusal.outside(who.credits(), 0, Share.MOST_MONEY, "Credits"))
                .or(() -> each(
                        who.resistances().entrySet(),
                        MOST_ENTRIES,
                        "resistances",
                        resistance -> Terms.checkRequired(resistance.getKey(), "A damage type")
                                .or(() -> Refusal.outside(
                                        resistance.getValue(), 0, Pool.MOST, "Resistance to " + resistance.getKey()))))
                .or(() -> each(
                        who.rituals().entrySet(),
                        MOST_ENTRIES,
                        "rituals",
                        known -> ritual(known.getKey())
                                .or(() -> level(known.getValue().script(), "The script level of " + known.getKey()))
                                .or(() -> level(known.getValue().learned(), "The learned level of " + known.getKey()))))
                .or(() -> Condition.check(who.conditions()))
                .or(() -> Refusal.unless(
                        who.conditions().stream()
                                        .map(Condition::name)
                                        .distinct()
                                        .count()
                                == who.conditions().size(),
                        "invalid",
                        () -> "List each condition once."))
                .or(() -> each(who.practice().keySet(), MOST_ENTRIES, "practised rituals", SheetLimits::ritual))
                .or(() -> Bonus.check(who.modifiers(), Wording.of(List.of(who))))
                .or(() -> Optional.ofNullable(who.magic()).flatMap(magic -> MagicLimits.check(magic, who.level())));
    }

    private static Optional<Refusal> skill(String key, Ritualist.Skill skill) {
        return Refusal.badText(key, LONGEST_NAME, "A skill")
                .or(() -> Refusal.unless(
                        Skills.isSkill(key),
                        "invalid",
                        () -> "\"" + key + "\" is not a skill. Skills are in camel case, such as \"lifeScience\"."))
                .or(() -> bonus(key, skill.bonus()))
                .or(() -> Refusal.outside(skill.ranks(), 0, MOST_RANKS, "Ranks in " + Skills.title(key)));
    }

    private static Optional<Refusal> bonus(String check, int bonus) {
        return Refusal.outside(bonus, Bonus.LOWEST, Bonus.HIGHEST, "The " + Skills.title(check) + " bonus");
    }

    private static Optional<Refusal> pool(Pool pool, int least, String name) {
        return Refusal.outside(pool.max(), least, Pool.MOST, "Maximum " + name)
                .or(() -> Refusal.outside(pool.current(), 0, pool.max(), "Current " + name));
    }

    private static Optional<Refusal> ritual(String id) {
        return Refusal.badText(id, 200, "A ritual's id")
                .or(() -> Refusal.unless(
                        id.equals(Words.id(id)),
                        "invalid",
                        () -> "Name a ritual by its id: \"" + Words.id(id) + "\", not \"" + id + "\"."));
    }

    private static Optional<Refusal> level(@Nullable Integer level, String what) {
        return level == null ? Optional.empty() : Refusal.outside(level, 1, RitualLimits.HIGHEST_LEVEL, what);
    }

    private static <T> Optional<Refusal> each(
            Collection<T> items, int most, String what, Function<T, Optional<Refusal>> check) {
        return Refusal.outside(items.size(), 0, most, "The number of " + what).or(() -> Refusal.first(items, check));
    }
}
