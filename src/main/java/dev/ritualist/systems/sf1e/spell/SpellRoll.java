package dev.ritualist.systems.sf1e.spell;

import dev.ritualist.dice.Dice;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.HouseRule;
import dev.ritualist.systems.sf1e.magic.Scaling;
import dev.ritualist.systems.sf1e.magic.Spell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The dice that a spell rolls in one caster's hands. {@code purpose} is such as "fire damage". */
record SpellRoll(Dice dice, List<Modifier> modifiers, String purpose) {

    static Optional<SpellRoll> of(Game game, Caster caster, Spell spell, int level) {
        return spell.diceAt(level).map(printed -> {
            Dice dice = printed.terms().get(0).dice();
            List<Modifier> modifiers = new ArrayList<>(List.of(new Modifier(spell.name(), printed.bonus())));
            if (spell.addsModifier()) {
                modifiers.add(new Modifier(Words.title(caster.castingClass().ability()), caster.modifier()));
            }
            if (spell.scales() && game.plays(HouseRule.SCALING_CANTRIPS)) {
                int classLevel = Caster.of(game, caster.who().id(), null).stream()
                        .mapToInt(each -> each.career().level())
                        .max()
                        .orElseThrow();
                dice = Scaling.dice(dice, classLevel);
                modifiers.add(new Modifier(
                        "half level", Scaling.bonus(classLevel, caster.who().level())));
            }
            modifiers.removeIf(modifier -> modifier.value() == 0);
            return new SpellRoll(dice, List.copyOf(modifiers), spell.rolls().isEmpty() ? "damage" : spell.rolls());
        });
    }

    /** Such as "3d4+5 damage". */
    String words() {
        int bonus = Modifier.total(modifiers);
        return dice + (bonus == 0 ? "" : Words.signed(bonus)) + " " + purpose;
    }
}
