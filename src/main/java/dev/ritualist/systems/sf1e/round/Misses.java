package dev.ritualist.systems.sf1e.round;

import dev.ritualist.dice.Roll;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Ending;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Toll;
import dev.ritualist.systems.sf1e.party.Harm;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.List;

/** What follows a missed step, in order: the salvage window, the harm, the martyr window, and the close. */
public final class Misses {
    private Misses() {}

    public static void missed(Play<Game> play, String roller) {
        Casting casting = play.game().casting();
        boolean salvageable = roller.equals(casting.leader()) && casting.isSkillCheck();
        if (!salvageable || !openReaction(play, Phase.SALVAGE)) {
            harm(play, roller);
        }
    }

    /** Lands the step's damage and conditions on whoever rolled last. */
    public static void harm(Play<Game> play, String victim) {
        Game game = play.game();
        Step step = game.casting().step();
        int rolled = 0;
        if (step.damage()) {
            Roll roll = play.roll(victim, game.casting().rite().damage(), "damage");
            play.happen(new HarmEvent.DamageRolled(roll));
            rolled = roll.total();
        }
        Ritualist who = game.character(victim);
        List<Condition> conditions = step.conditions().stream()
                .map(affliction -> new Condition(affliction.name(), Expiry.after(game.clock(), affliction.seconds())))
                .toList();
        Harm harm = new Harm(
                victim,
                who.afterResistance(rolled, step.damageType()),
                step.damageType(),
                conditions,
                step.noteIsHarm() ? step.note() : null);
        if (rolled > 0 || harm.hurts()) {
            play.happen(new HarmEvent.Harmed(Wound.of(harm, who.vitals()), rolled - harm.damage(), game.clock()));
        }
        if (step.note() != null && !step.noteIsHarm()) {
            play.happen(new HarmEvent.TollTaken(victim, Toll.noting(step.note())));
        }
        if (!harm.hurts() || !openReaction(play, Phase.MARTYR)) {
            close(play);
        }
    }

    /** Restores the round's victim, if it has one, as if they had never been harmed. */
    public static void spare(Play<Game> play) {
        Wound wound = play.game().round().wound();
        if (wound != null) {
            play.happen(new HarmEvent.Spared(
                    wound.victim(),
                    wound.undone(play.game().character(wound.victim()).vitals())));
        }
    }

    /** Closes the round as the script says of a miss. */
    public static void close(Play<Game> play) {
        switch (play.game().casting().step().onMiss()) {
            case RETRY -> Rounds.retry(play);
            case FAILURE -> Rounds.end(play, Ending.MISSED);
            case CONTINUE -> Rounds.advance(play);
        }
    }

    /** Shuts a reaction window in which nobody is left to answer. It follows anything that may have changed who can. */
    public static void settle(Play<Game> play) {
        Game game = play.game();
        if (!game.isCasting() || !Reactions.undecided(game).isEmpty()) {
            return;
        }
        if (game.round().phase() == Phase.SALVAGE) {
            harm(play, game.casting().leader());
        } else if (game.round().phase() == Phase.MARTYR) {
            close(play);
        }
    }

    private static boolean openReaction(Play<Game> play, Phase phase) {
        Game game = play.game();
        List<String> eligible = Reactions.undecided(game.withRound(game.round().in(phase)));
        if (!eligible.isEmpty()) {
            play.happen(new RoundEvent.ReactionOpened(phase, eligible));
            play.openWindow();
        }
        return !eligible.isEmpty();
    }
}
