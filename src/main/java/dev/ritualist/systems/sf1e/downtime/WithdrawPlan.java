package dev.ritualist.systems.sf1e.downtime;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.sf1e.game.Game;
import java.util.Optional;

/** Takes back a plan for the next downtime. */
public record WithdrawPlan(String actor) implements Command<Game> {

    @Override
    public Optional<Refusal> check(Game game) {
        return Roster.has(game, actor)
                .or(() -> Refusal.unless(
                        game.plans().containsKey(actor), "no-plan", () -> game.name(actor) + " has no plan."));
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new DowntimeEvent.PlanWithdrawn(actor));
    }

    @Override
    public String label(Game game) {
        return "Withdraw the plan";
    }
}
