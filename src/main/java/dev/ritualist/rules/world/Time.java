package dev.ritualist.rules.world;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.LastingEffect;
import dev.ritualist.rules.Play;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The passing of game time. */
public final class Time {
    private Time() {}

    /** Moves the clock, and ends all that has run out. */
    public static <S extends World<S>> void pass(Play<S> play, long seconds) {
        long now = play.game().clock() + seconds;
        play.happen(new WorldEvent.ClockMoved<>(now));
        for (Member who : play.game().party().values()) {
            endConditions(play, who.id(), condition -> Expiry.reached(condition.until(), now));
            Copy.where(who.modifiers(), modifier -> Expiry.reached(modifier.until(), now))
                    .forEach(modifier -> play.happen(new WorldEvent.ModifierEnded<>(who.id(), modifier)));
        }
        play.game().lapse(play);
        Copy.where(play.game().effects(), effect -> Expiry.reached(effect.until(), now))
                .forEach(effect -> play.happen(new WorldEvent.EffectEnded<>(effect)));
    }

    public static <S extends World<S>> void endConditions(Play<S> play, String character, Predicate<Condition> over) {
        Copy.where(play.game().member(character).conditions(), over)
                .forEach(condition -> play.happen(new WorldEvent.ConditionEnded<>(character, condition.name())));
    }

    public static <S extends World<S>> void beginEffect(Play<S> play, String name, @Nullable Long seconds) {
        S game = play.game();
        LastingEffect effect = LastingEffect.beside(game.effects(), name, Expiry.after(game.clock(), seconds));
        play.happen(new WorldEvent.EffectBegan<>(effect, game.clock()));
    }
}
