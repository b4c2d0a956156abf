package dev.ritualist.systems.sf1e.time;

import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.LastingEffect;
import dev.ritualist.rules.Play;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.party.Ritualist;
import org.jspecify.annotations.Nullable;

/** The passing of game time. */
public final class Time {
    private Time() {}

    /** Moves the clock, and ends all that has run out. */
    public static void pass(Play<Game> play, long seconds) {
        long now = play.game().clock() + seconds;
        play.happen(new TimeEvent.ClockMoved(now));
        for (Ritualist who : play.game().party().values()) {
            who.conditions().stream()
                    .filter(condition -> Expiry.reached(condition.until(), now))
                    .forEach(condition -> play.happen(new TimeEvent.ConditionEnded(who.id(), condition.name())));
            who.modifiers().stream()
                    .filter(modifier -> Expiry.reached(modifier.until(), now))
                    .forEach(modifier -> play.happen(new TimeEvent.ModifierEnded(who.id(), modifier)));
            who.practice().forEach((ritual, until) -> {
                if (Expiry.reached(until, now)) {
                    play.happen(new TimeEvent.PracticeLapsed(who.id(), ritual));
                }
            });
        }
        play.game().effects().stream()
                .filter(effect -> Expiry.reached(effect.until(), now))
                .forEach(effect -> play.happen(new TimeEvent.EffectEnded(effect)));
    }

    public static void beginEffect(Play<Game> play, String name, @Nullable Long seconds) {
        Game game = play.game();
        LastingEffect effect = LastingEffect.beside(game.effects(), name, Expiry.after(game.clock(), seconds));
        play.happen(new TimeEvent.EffectBegan(effect, game.clock()));
    }
}
