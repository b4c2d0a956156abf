package dev.ritualist.systems.secondedition.points;

import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.spell.Lasting;

/** What comes back as game time passes. */
public final class Recovery {
    private static final int HEATED_ROUNDS = 10;

    private Recovery() {}

    /** Reserves gain at each 10-minute mark of the clock, so two waits of 5 minutes equal one of 10. */
    public static void over(Play<Game> play, String id, long from, long to) {
        Creature who = play.game().member(id);
        long marks = to / Acts.TEN_MINUTES - from / Acts.TEN_MINUTES;
        Reserves.gain(play, id, Reserves.FONT, marks);
        Reserves.gain(play, id, Reserves.VESSEL, marks);
        if (who.is(CasterClass.SORCERER)) {
            Reserves.feedBloodline(
                    play, id, marks * Reserves.step(who) + heatedRounds(who, to) - heatedRounds(who, from));
        }
        Fatigue.ease(play, id);
    }

    /** How many of Heated Blood's rounds have begun by this time. */
    private static long heatedRounds(Creature who, long time) {
        Long ready = who.spent().abilities().get(Abilities.Limited.HEATED_BLOOD.key());
        return ready == null
                ? 0
                : Math.max(0, Math.min(HEATED_ROUNDS, (time - ready + Acts.TEN_MINUTES) / Lasting.ROUND));
    }
}
