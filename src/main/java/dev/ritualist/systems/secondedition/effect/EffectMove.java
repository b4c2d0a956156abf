package dev.ritualist.systems.secondedition.effect;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.Quoted;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** A move that is about one of the effects in play. */
public interface EffectMove extends Quoted {
    int effect();

    /** Whether this move can be made on that effect. */
    boolean suits(Game game, Effect effect);

    /** What to say when it does not. */
    String otherwise();

    default Effect chosen(Game game) {
        Effect effect = game.scene().existing(effect());
        Require.that(suits(game, effect), "bad-target", otherwise());
        return effect;
    }

    /** The move for the first effect that it suits. The others are its choice's alternatives. */
    static Optional<Move> first(Game game, IntFunction<EffectMove> move) {
        List<Effect> suited = Copy.where(
                game.scene().effects(), effect -> move.apply(effect.id()).suits(game, effect));
        return Copy.first(suited, effect -> Effects.isDue(game, effect))
                .or(() -> Copy.first(suited, any -> true))
                .map(effect -> move.apply(effect.id()));
    }

    default List<Field> alternatives(Game game, Sight sight) {
        List<Effect> effects = suited(game);
        return effects.size() > 1 ? List.of(Effects.field("effect", "Effect", effects, game, sight)) : List.of();
    }

    /** "Dismiss Light", or with several to choose from "Dismiss a spell". */
    default String label(Game game, String verb) {
        return verb + " " + (suited(game).size() < 2 ? chosen(game).shownName() : "a spell");
    }

    private List<Effect> suited(Game game) {
        return Copy.where(game.scene().effects(), effect -> suits(game, effect));
    }
}
