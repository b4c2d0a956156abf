package dev.ritualist.systems.shadowdark.cast;

import dev.ritualist.rules.Play;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.sheet.Crawler;

/** What tests a caster's focus, and what ends it outright. */
public final class Focus {
    public enum Cause {
        TURN,
        DAMAGE,
        DISTRACTION
    }

    private Focus() {}

    /** Calls for one more check, if they are focusing. */
    public static void test(Play<Game> play, String caster, Cause cause) {
        play.game()
                .focus(caster)
                .ifPresent(focus -> play.happen(new CastEvent.FocusTested(focus.owing(focus.checksDue() + 1), cause)));
    }

    public static void end(Play<Game> play, String caster) {
        play.game().focus(caster).ifPresent(focus -> play.happen(new CastEvent.SpellEnded(focus)));
    }

    public static void endIfUnable(Play<Game> play, String caster) {
        Crawler who = play.game().member(caster);
        if (who.disability().isPresent() || who.castsWith() == null) {
            end(play, caster);
        }
    }
}
