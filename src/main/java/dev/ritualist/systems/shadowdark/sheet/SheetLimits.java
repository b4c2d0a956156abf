package dev.ritualist.systems.shadowdark.sheet;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Share;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Terms;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.spell.Spell;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** What a sheet may hold. */
public final class SheetLimits {
    public static final int MOST_SPELLS = 100;

    private SheetLimits() {}

    public static Optional<Refusal> check(Crawler who) {
        return Refusal.longText(who.about(), 500, "A description")
                .or(() -> Refusal.outside(who.level(), 0, 10, "A level"))
                .or(() -> Terms.checkRequired(who.className(), "A class"))
                .or(() -> Refusal.first(who.abilities().entrySet(), each -> ability(each.getKey(), each.getValue())))
                .or(() -> Refusal.outside(who.castingBonus(), -20, 20, "The casting bonus"))
                .or(() -> who.hp().check("HP"))
                .or(() -> Refusal.outside(who.gold(), 0, Share.MOST_MONEY, "Gold"))
                .or(() -> Refusal.unless(
                        who.spells().size() <= MOST_SPELLS,
                        "invalid",
                        () -> "A sheet holds at most " + MOST_SPELLS + " spells, scrolls and wands."))
                .or(() -> Refusal.first(who.spells(), Spell::check))
                .or(() -> knownOnce(who))
                .or(() -> SpellsKnown.check(who))
                .or(() -> Condition.check(who.conditions()))
                .or(() -> Bonus.check(who.modifiers(), Game.LEXICON));
    }

    private static Optional<Refusal> ability(String key, int modifier) {
        return Fields.oneOf(Fields.options(Ability.KEYS, Words::title), key, "An ability")
                .or(() -> Refusal.outside(modifier, -10, 10, "The " + Words.title(key) + " modifier (not the score)"));
    }

    /** A second copy would be a way round a lost spell. */
    private static Optional<Refusal> knownOnce(Crawler who) {
        Set<String> seen = new HashSet<>();
        return Refusal.first(
                who.spells(),
                spell -> Refusal.unless(
                        spell.source() != Spell.Source.KNOWN || seen.add(Words.id(spell.name())),
                        "invalid",
                        () -> spell.name() + " is listed twice."));
    }
}
