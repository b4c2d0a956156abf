package dev.ritualist.systems.secondedition.points;

import dev.ritualist.rules.OrEmpty;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hold Spell, aimed at an ally's spell. Its caster must still hold it on their own turn. */
public record AidSpell(
        String actor,
        String caster,
        @Nullable Integer points,
        @OrEmpty Map<String, Integer> from) implements Feeding {
    @Override
    public String title() {
        return "Aid Casting";
    }

    @Override
    public void requireAbility(Game game, Creature who) {
        Require.that(!actor.equals(caster), "bad-target", "Aid is for an ally's spell.");
    }
}
