package dev.ritualist.systems.sf1e.step;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Check;
import dev.ritualist.rules.Offering;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Headcount;
import dev.ritualist.systems.sf1e.game.HouseRule;
import dev.ritualist.systems.sf1e.game.Offer;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.game.Rite;
import dev.ritualist.systems.sf1e.round.Misses;
import dev.ritualist.systems.sf1e.round.Rounds;
import dev.ritualist.systems.sf1e.script.Step;
import dev.ritualist.systems.sf1e.script.StepAction;
import java.util.Optional;

/** The rules of a step: who may take it, and then the ruling, the payment and the roll, as far as it has them. */
public final class Steps {
    private static final int LONGEST_NAME = 1_000;

    private Steps() {}

    static Optional<Refusal> check(Game game, StepAction action, Offer offer) {
        if (!game.isIn(Phase.OPEN)) {
            return Require.phase(game, Phase.OPEN);
        }
        Step step = game.casting().step();
        if (step.action() != action) {
            return Refusal.of("wrong-step", "The script calls for " + step.title() + " now.");
        }
        Optional<Refusal> why = unpaid(game, offer.actor());
        if (why.isEmpty() && offer.name() != null) {
            why = Refusal.badText(offer.name(), LONGEST_NAME, "The name");
        }
        return why.isPresent() || Payment.isFree(step, offer) ? why : Payment.check(game, offer);
    }

    /** Why someone could not take the step even if it cost nothing. */
    public static Optional<Refusal> unpaid(Game game, String actor) {
        Step step = game.casting().step();
        Rite rite = game.casting().rite();
        return (step.leaderOnly() ? Require.leader(game, actor, step.title()) : Optional.<Refusal>empty())
                .or(() -> Require.action(game, Phase.OPEN, actor))
                .or(() -> Require.access(game, game.casting().leader(), rite.id(), rite.name(), rite.level()))
                .or(() -> Headcount.quorum(game))
                .or(() -> step.checks().isEmpty()
                        ? Optional.empty()
                        : Require.trained(game, actor, Attempts.checkFor(game, actor)));
    }

    static void take(Play<Game> play, Offer offer) {
        Step step = play.game().casting().step();
        boolean judged = offer.name() != null || Payment.isUnpriced(step);
        if (judged && play.game().plays(HouseRule.GM_CONFIRMS_STEPS)) {
            play.happen(new StepEvent.RulingSought(offer, what(step, offer)));
            play.openWindow();
        } else {
            carryOut(play, offer);
        }
    }

    static void carryOut(Play<Game> play, Offer offer) {
        Game game = play.game();
        Step step = game.casting().step();
        String actor = offer.actor();
        if (step.checks().isEmpty() || offer.name() != null) {
            play.happen(new StepEvent.StepTaken(actor, step.title(), what(step, offer)));
        }
        Payment.of(game, offer).make(play);
        if (step.checks().isEmpty()) {
            Rounds.advance(play);
            return;
        }
        Check check = Attempts.step(game, actor).roll(play);
        play.happen(new StepEvent.StepRolled(actor, step.title(), Attempts.checkFor(game, actor), check));
        if (check.passed()) {
            Rounds.advance(play);
        } else {
            Misses.missed(play, actor);
        }
    }

    /** The name spoken or the unpriced thing offered, or nothing. */
    public static String what(Step step, Offer offer) {
        if (offer.name() != null) {
            return offer.name();
        }
        if (step.cost() == null || !Payment.isUnpriced(step)) {
            return "";
        }
        return offer.offerings().isEmpty()
                ? requireNonNull(step.cost().offering())
                : Words.list(offer.offerings().stream().map(Offering::name).toList());
    }
}
