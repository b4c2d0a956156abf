package dev.ritualist.systems.secondedition.points;

import dev.ritualist.rules.OrEmpty;
import dev.ritualist.systems.secondedition.casting.Gestures;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Whereabouts;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A wizard draws a point through their bonded item or familiar. */
public record ChannelBond(
        String actor,
        @Nullable String caster,
        @Nullable Integer points,
        @OrEmpty Map<String, Integer> from) implements Feeding {
    @Override
    public String title() {
        return "Channel Bond";
    }

    @Override
    public int actions(Game game) {
        return game.member(actor).has(Feat.FAST_CHANNEL) ? 1 : 2;
    }

    @Override
    public int free(Game game) {
        return 1;
    }

    @Override
    public void requireAbility(Game game, Creature who) {
        Abilities.require(game, who, CasterClass.WIZARD);
        Abilities.requireBond(game, who, Whereabouts.Bond.IN_REACH);
        Gestures.requireItems(game, who);
        Gestures.requireHands(game, who, spell(game).cast().spell());
    }
}
