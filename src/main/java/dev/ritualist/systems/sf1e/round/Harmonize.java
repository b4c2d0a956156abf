package dev.ritualist.systems.sf1e.round;

import dev.ritualist.rules.Check;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.HouseRule;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.party.Ritualist;
import java.util.Optional;

/** An assistant's check with the leader's skill, for +2 on the leader's check this round. A miss is harmless. */
public record Harmonize(String actor) implements Command<Game> {
    private static final int BONUS = 2;

    @Override
    public Optional<Refusal> check(Game game) {
        Optional<Refusal> why = Require.assistant(game, Phase.OPEN, actor, "harmonize");
        if (why.isPresent()) {
            return why;
        }
        if (!game.casting().isSkillCheck()) {
            return Refusal.of("wrong-step", "Harmonize aids only a skill check, and this step has none.");
        }
        Ritualist leader = game.leader();
        if (!game.casting().circle().has(leader.id()) || !leader.canAct()) {
            return Refusal.of(
                    "leader-unable",
                    "Harmonize aids the leader, so " + leader.name() + " must be present and able to act.");
        }
        return Require.trained(game, actor, Attempts.declared(game));
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Check check = Attempts.harmonize(game, actor).roll(play);
        int harmony = game.round().harmonyBonus();
        if (check.passed() && (harmony == 0 || game.plays(HouseRule.HARMONIZE_STACKS))) {
            harmony += BONUS;
        }
        play.happen(new ActionEvent.Harmonized(actor, Attempts.declared(game), check, harmony));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Attempts.harmonize(game, actor).offer(this, label(game), sight);
    }

    @Override
    public String tooLate(Game game) {
        return "Too late: the moment that you harmonized for has passed. Your action was not spent.";
    }
}
