package dev.ritualist.systems.sf1e.step;

import dev.ritualist.rules.Check;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Share;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Offer;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Progress;
import dev.ritualist.systems.sf1e.game.Toll;
import java.util.List;

/** The taking of a step, and the paying for it. */
public sealed interface StepEvent extends Event<Game> {
    /** {@code what} is the name spoken or the unpriced thing offered, or empty. */
    record StepTaken(String actor, String title, String what) implements StepEvent {
        @Override
        public Game evolve(Game game) {
            return game;
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.name(actor) + " performs " + title + (what.isEmpty() ? "" : ": “" + what + "”") + ".")
                    .with("actor", actor);
        }
    }

    /** The leader's roll fixes the skill for a salvage. */
    record StepRolled(String actor, String title, String skill, Check check) implements StepEvent {
        @Override
        public Game evolve(Game game) {
            return game.withRound(
                    game.round().spentBy(actor).withSkill(skill, game.round().harmony()));
        }

        @Override
        public Line tell(Reader reader) {
            return reader.check(actor, reader.name(actor) + " attempts " + title, check);
        }
    }

    record RulingSought(Offer offer, String what) implements StepEvent {
        @Override
        public Game evolve(Game game) {
            return game.withRound(game.round().in(Phase.RULING).withOffer(offer));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.name(offer.actor()) + " puts “" + what + "” to the GM.")
                    .with("actor", offer.actor());
        }
    }

    record StepRuled(boolean accepted) implements StepEvent {
        @Override
        public Game evolve(Game game) {
            return game;
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(accepted ? "The GM accepts it." : "The GM rejects it.");
        }
    }

    record Paid(String character, Share share, long creditsLeft) implements StepEvent {
        @Override
        public Game evolve(Game game) {
            return game.withCasting(game.casting().withoutPledgeOf(character))
                    .changing(character, who -> who.withCredits(creditsLeft))
                    .recording(ledger -> ledger.charging(character, Toll.paying(share, 0)));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.name(character) + " gives up " + Words.list(share.words("credit")) + ".")
                    .with("actor", character);
        }
    }

    record ResolveSpent(String character, int points, Pool resolve) implements StepEvent {
        @Override
        public Game evolve(Game game) {
            return game.withVitals(character, game.character(character).vitals().withResolve(resolve))
                    .recording(ledger -> ledger.charging(character, Toll.paying(Share.NOTHING, points)));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.name(character) + " spends " + Words.count(points, "Resolve Point") + ", and has "
                            + resolve.current() + " left.")
                    .with("actor", character);
        }
    }

    record Pledged(String actor, Share share) implements StepEvent {
        @Override
        public Game evolve(Game game) {
            Progress progress = game.casting().progress();
            return game.withCasting(
                    game.casting().withProgress(progress.withPledges(Copy.with(progress.pledges(), actor, share))));
        }

        @Override
        public Line tell(Reader reader) {
            List<String> things = share.words("credit");
            return Line.of(reader.name(actor) + " pledges " + (things.isEmpty() ? "nothing" : Words.list(things)) + ".")
                    .with("actor", actor);
        }
    }

    record PledgeWithdrawn(String actor) implements StepEvent {
        @Override
        public Game evolve(Game game) {
            return game.withCasting(game.casting().withoutPledgeOf(actor));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.name(actor) + " withdraws their pledge.").with("actor", actor);
        }
    }
}
