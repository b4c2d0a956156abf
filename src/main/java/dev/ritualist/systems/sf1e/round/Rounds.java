package dev.ritualist.systems.sf1e.round;

import dev.ritualist.rules.Play;
import dev.ritualist.rules.world.Time;
import dev.ritualist.systems.sf1e.game.Dcs;
import dev.ritualist.systems.sf1e.game.Ending;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Progress;
import dev.ritualist.systems.sf1e.game.Rite;
import dev.ritualist.systems.sf1e.game.Toll;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.List;

/** How a round opens and closes. The clock moves one round length at every close. */
public final class Rounds {
    private Rounds() {}

    public static void begin(Play<Game> play, Rite rite, String leader, List<String> assistants) {
        play.happen(new RoundEvent.RitualBegan(rite, Dcs.at(rite.level()), leader, assistants));
        open(play, 1, Progress.at(1));
    }

    /** The step counts. */
    public static void advance(Play<Game> play) {
        Rite rite = play.game().casting().rite();
        int step = play.game().casting().progress().step();
        if (step < rite.steps().size()) {
            next(play, Progress.at(step + 1));
            return;
        }
        end(play, Ending.COMPLETED);
        if (rite.lastsSeconds() != null) {
            Time.beginEffect(play, rite.name(), rite.lastsSeconds());
        }
    }

    static void retry(Play<Game> play) {
        next(play, play.game().casting().progress().retried());
    }

    static void pause(Play<Game> play) {
        next(play, play.game().casting().progress().paused());
    }

    public static void end(Play<Game> play, Ending ending) {
        close(play);
        play.happen(new RoundEvent.RitualEnded(play.game().casting().rite().name(), ending));
        play.openWindow();
    }

    private static void next(Play<Game> play, Progress progress) {
        close(play);
        open(play, play.game().round().number() + 1, progress);
    }

    private static void open(Play<Game> play, int round, Progress progress) {
        List<Step> steps = play.game().casting().rite().steps();
        play.happen(new RoundEvent.RoundBegan(
                round, progress, steps.size(), steps.get(progress.step() - 1).title()));
        play.openWindow();
    }

    private static void close(Play<Game> play) {
        Wound wound = play.game().round().wound();
        if (wound != null) {
            boolean dying = play.game().character(wound.victim()).isDown();
            play.happen(new HarmEvent.TollTaken(wound.victim(), Toll.suffering(wound, dying)));
        }
        Time.pass(play, play.game().casting().rite().roundSeconds());
    }
}
