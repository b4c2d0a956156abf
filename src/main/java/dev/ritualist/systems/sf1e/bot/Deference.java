package dev.ritualist.systems.sf1e.bot;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Glance;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.step.Payment;
import dev.ritualist.systems.sf1e.step.Pledge;
import dev.ritualist.systems.sf1e.step.StepCommand;
import dev.ritualist.systems.sf1e.step.Steps;

/** A person who leads has the first say in a shared step. A bot takes it only once they pass, or if they cannot. */
final class Deference {
    private Deference() {}

    /** In place of the step, a pass, or first a pledge if the leader lacks only the money. Any other choice stands. */
    static Choice instead(Standpoint at, Choice choice) {
        String leader = at.circle().leader();
        if (!(choice.command() instanceof StepCommand)
                || at.glance().playerOf(leader) != Glance.Player.PERSON
                || at.ritual().passed().contains(leader)) {
            return choice;
        }
        Game game = Picture.of(at);
        if (StepCommand.due(game, leader).check(game).isEmpty()) {
            return at.pass().orElse(choice);
        }
        boolean lacksMoney =
                Steps.unpaid(game, leader).isEmpty() && !Payment.pledges(game).containsKey(at.me());
        return at.when(lacksMoney, Pledge.class).orElse(choice);
    }
}
