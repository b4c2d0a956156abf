package dev.ritualist.systems.secondedition.ritual;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.world.Time;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;

/** The primary caster leads one of a long ritual's days, which takes 8 hours from every caster. */
public record SpendDay(String actor) implements Move {
    /** Moves the clock on by a day, or by what is left of the casting time. */
    static void work(Play<Game> play) {
        Ceremony ceremony = Rituals.current(play.game());
        int day = ceremony.circle().day() + 1;
        long seconds = Math.min(GameTime.DAY, ceremony.rite().ritual().seconds() - (day - 1) * GameTime.DAY);
        long end = play.game().clock() + seconds;
        Rituals.change(play, circle -> circle.after(day, end));
        if (ceremony.rite().days() > 1) {
            Deed.DAY_SPENT.tell(play, null, day, ceremony.rite().days());
        }
        Time.pass(play, seconds);
    }

    @Override
    public void require(Game game) {
        Rituals.in(game, Ceremony.Phase.DAYS);
        Rituals.requirePrimary(game, actor);
        Acts.noWindow(game);
    }

    @Override
    public void play(Play<Game> play) {
        work(play);
    }

    @Override
    public String label(Game game) {
        Ceremony ceremony = Rituals.current(game);
        return "Cast through day " + (ceremony.circle().day() + 1) + " of "
                + ceremony.rite().days();
    }
}
