package dev.ritualist.systems.sf1e.round;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import java.util.Optional;

/** In an open round, a signal not to wait. In a reaction window, a final "not me". */
public record Pass(String actor) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        if (!game.isCasting()) {
            return Require.casting(game);
        }
        return switch (game.round().phase()) {
            case SALVAGE -> new SalvageRitual(actor).check(game);
            case MARTYR -> new MartyrSelf(actor).check(game);
            case OPEN, RULING -> {
                Optional<Refusal> why = Require.action(game, Phase.OPEN, actor);
                yield why.isEmpty() || new JoinRitual(actor).isWanted(game) ? Reactions.notPassed(game, actor) : why;
            }
        };
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new ActionEvent.Passed(actor, play.game().round().phase()));
        Misses.settle(play);
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        String detail;
        if (game.round().phase() != Phase.OPEN) {
            detail = "Not me";
        } else if (!game.casting().circle().has(actor)) {
            detail = "Stay away this round";
        } else {
            detail = actor.equals(game.casting().leader()) ? "Leave the step to another" : "Keep your action";
        }
        return Choice.of(this, label(game)).withDetail(detail);
    }
}
