package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Edge;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.world.Time;
import dev.ritualist.systems.secondedition.check.Ailment;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.List;

/** Fortune and misfortune, which roll a check twice for the better or the worse die, and cancel each other. */
public final class Luck {
    private static final String FORTUNE = "fortune";
    private static final String MISFORTUNE = "misfortune";

    private Luck() {}

    public static Attempt on(Game game, Attempt attempt) {
        Creature who = game.member(attempt.actor());
        return new Attempt(
                attempt.actor(),
                attempt.name(),
                attempt.modifiers(),
                attempt.dc(),
                attempt.judge(),
                Edge.of(Health.is(game, who, FORTUNE), Health.is(game, who, MISFORTUNE)));
    }

    /** One check uses up a condition that has no duration. */
    static void spend(Play<Game> play, String id) {
        Time.endConditions(
                play,
                id,
                held -> held.until() == null
                        && List.of(FORTUNE, MISFORTUNE)
                                .contains(Ailment.of(held.name()).kind()));
    }
}
