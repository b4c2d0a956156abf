package dev.ritualist.systems.secondedition.sheet;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Share;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.systems.secondedition.check.Attribute;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a sheet must keep to. */
final class SheetLimits {
    private static final int MOST_ENTRIES = 200;
    private static final int MOST_SPELLS = 1_000;

    private SheetLimits() {}

    static void check(Creature who) {
        Require.text(who.name(), 60, "A character's name");
        Require.within(requireNonNullElse(who.about(), "").length(), 0, 500, "The description's length");
        Require.within(who.level(), 1, 20, "The level");
        Stream.of(Attribute.values())
                .forEach(each -> Require.within(who.attributes().of(each), -10, 20, Jargon.title(each)));
        Require.within(who.ac(), 0, Require.HIGHEST_DC, "AC");
        Require.within(who.money(), 0, Share.MOST_MONEY, "Money");
        Refusal.enforce(who.hp()
                .check("HP")
                .or(() -> Condition.check(who.conditions()))
                .or(() -> Bonus.check(who.modifiers(), Jargon.LEXICON)));
        Stream.of(
                        who.skills().keySet(),
                        who.resistances().keySet(),
                        who.traits(),
                        who.rituals(),
                        who.feats(),
                        who.items())
                .forEach(entries -> Require.within(entries.size(), 0, MOST_ENTRIES, "The length of a list"));
        who.skills().forEach((key, training) -> {
            Require.skill(key);
            Require.within(training.bonus(), Bonus.LOWEST, Bonus.HIGHEST, "The bonus for " + Words.title(key));
        });
        who.resistances().forEach((type, amount) -> {
            Require.term(type, "A damage type");
            Require.within(amount, 0, Pool.MOST, "A resistance");
        });
        who.traits().forEach(trait -> Require.term(trait, "A trait"));
        who.rituals().forEach(ritual -> Require.text(ritual, 100, "A ritual's id"));
        who.items().forEach(SheetLimits::item);
        Require.within(who.casting().size(), 0, 20, "The number of spell sources");
        Require.distinct(who.casting().stream().map(Source::name).toList(), "A spell source");
        who.casting().forEach(SheetLimits::source);
        spent(who.spent());
    }

    private static void item(Item item) {
        Require.text(item.name(), 100, "An item's name");
        boolean holdsSpell = item.kind() == Item.Kind.WAND || item.kind() == Item.Kind.SCROLL;
        Require.within(item.rank(), holdsSpell ? 1 : 0, Spell.HIGHEST_RANK, "The rank of " + item.name());
        Require.within(item.charges(), 0, 100, "A staff's charges");
    }

    private static void source(Source source) {
        Require.text(source.name(), 100, "A spell source's name");
        Require.within(source.attack(), Bonus.LOWEST, Bonus.HIGHEST, "A spell attack modifier");
        Require.within(source.spellDc(), 0, Require.HIGHEST_DC, "A spell DC");
        Require.within(source.slots().size(), 0, Spell.HIGHEST_RANK + 1, "The number of slot ranks");
        source.slots().forEach(count -> Require.within(count, 0, 30, "The slots of one rank"));
        Require.within(source.spells().size() + source.prepared().size(), 0, MOST_SPELLS, "The number of spells");
        source.prepared().forEach(slot -> spell(slot.spell(), slot.rank()));
        for (Known known : source.spells()) {
            spell(known.spell(), known.rank());
            Require.text(requireNonNullElse(known.name(), known.spell()), 100, "A spell's name");
            Require.within(known.uses(), 0, 100, "An innate spell's uses");
        }
    }

    private static void spell(String id, @Nullable Integer rank) {
        Require.text(id, 100, "A spell's id");
        Require.valid(
                id.equals(Words.id(id)),
                "A spell's id is its name in lower case with hyphens, unlike " + Words.quote(id) + ".");
        Require.within(rank, 0, Spell.HIGHEST_RANK, "A spell's rank");
    }

    private static void spent(Spent spent) {
        Require.within(spent.focus(), 0, 3, "The Focus Points spent");
        Require.within(spent.quietSince(), 0, Long.MAX_VALUE / 2, "The time of the last cast");
        Stream.of(spent.slots(), spent.points().keySet(), spent.abilities().keySet(), spent.strain())
                .forEach(entries -> Require.within(entries.size(), 0, 10 * MOST_SPELLS, "The length of a list"));
        spent.points().values().forEach(points -> Require.within(points, 0, 100, "The points spent"));
    }
}
