package dev.ritualist.systems.secondedition.game;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.systems.secondedition.check.Ailment;
import dev.ritualist.systems.secondedition.check.Attribute;
import dev.ritualist.systems.secondedition.check.Degrees;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.check.Proficiency;
import dev.ritualist.systems.secondedition.check.Skills;
import dev.ritualist.systems.secondedition.check.Stacking;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Source;
import dev.ritualist.systems.secondedition.spell.Form;
import java.util.ArrayList;
import java.util.List;

/** Adds up a creature's checks and DCs. */
public final class Tally {
    private Tally() {}

    /** Every bonus and penalty on them, from their sheet, their conditions and the effects that they are under. */
    public static List<Bonus> carried(Game game, Creature who) {
        List<Bonus> all = new ArrayList<>(who.modifiers());
        for (String name : Health.conditions(game, who)) {
            Ailment.of(name).penalties(name).forEach(all::add);
        }
        for (Effect effect : game.scene().effectsOn(who.id())) {
            all.addAll(Copy.each(effect.magic().modifiers(), boost -> boost.from(effect.shownName())));
        }
        boolean shifted = Health.battleForm(game, who).isPresent();
        return Copy.where(all, bonus -> !shifted || countsInBattleForm(bonus));
    }

    public static Attempt attempt(Game game, Creature who, String key, int dc) {
        return Luck.on(game, attempt(who, key, carried(game, who), dc, 0));
    }

    /** A check with these bonuses, whose result is then so many degrees better. */
    public static Attempt attempt(Creature who, String key, List<Bonus> bonuses, int dc, int degrees) {
        return new Attempt(who.id(), Words.title(key), check(who, key, bonuses), dc, Degrees.shifted(degrees));
    }

    public static List<Modifier> check(Creature who, String key, List<Bonus> bonuses) {
        String group = Skills.isSkill(key) ? "skills" : Skills.SAVES.contains(key) ? "saves" : key;
        return sum(new Modifier(Words.title(key), who.bonus(key)), bonuses, Skills.attribute(key), key, group);
    }

    public static List<Modifier> spellAttack(Game game, Creature who, Source source) {
        return sum(
                new Modifier("spell attack", who.spellBonus(source)),
                carried(game, who),
                source.castingAttribute(),
                "attacks");
    }

    public static List<Modifier> strike(Game game, Creature who, Form form) {
        int own = who.attributes().strength() + Proficiency.TRAINED.bonus(who.level());
        return sum(
                new Modifier("Strike", requireNonNullElse(form.attack(), own)),
                carried(game, who),
                Attribute.STRENGTH,
                "attacks");
    }

    /** It is no attack roll, though it has the same attribute and proficiency. */
    public static Attempt counteract(Game game, Creature who, Source source, int dc) {
        List<Modifier> modifiers =
                sum(new Modifier("counteract", who.spellBonus(source)), carried(game, who), source.castingAttribute());
        return new Attempt(who.id(), "counteract", modifiers, dc, Degrees::of);
    }

    public static int spellDc(Game game, Creature who, Source source) {
        int base = requireNonNullElse(source.spellDc(), 10 + who.spellBonus(source));
        return Modifier.total(sum(new Modifier("", base), carried(game, who), source.castingAttribute(), "spellDc"));
    }

    public static int ac(Game game, Creature who) {
        int base = Health.battleForm(game, who)
                .map(Form::ac)
                .map(ac -> ac + who.level())
                .orElse(who.ac());
        return Modifier.total(sum(new Modifier("", base), carried(game, who), Attribute.DEXTERITY, "ac"));
    }

    /** A battle form's own statistics take only circumstance and status bonuses, and penalties. */
    private static boolean countsInBattleForm(Bonus bonus) {
        return !List.of("ac", "attacks", "athletics").contains(bonus.appliesTo())
                || bonus.value() < 0
                || Stacking.CIRCUMSTANCE.equals(bonus.type())
                || Stacking.STATUS.equals(bonus.type());
    }

    private static List<Modifier> sum(Modifier base, List<Bonus> bonuses, Attribute attribute, String... rolls) {
        List<Modifier> sum = new ArrayList<>(List.of(base));
        sum.addAll(Stacking.of(Copy.where(
                bonuses,
                bonus -> bonus.appliesTo().equals(Bonus.ALL)
                        || List.of(rolls).contains(bonus.appliesTo())
                        || bonus.appliesTo().equals(Jargon.lower(attribute)))));
        return List.copyOf(sum);
    }
}
