package dev.ritualist.systems.sf1e.round;

import dev.ritualist.rules.Event;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Circle;
import dev.ritualist.systems.sf1e.game.Dcs;
import dev.ritualist.systems.sf1e.game.Ending;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Ledger;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Progress;
import dev.ritualist.systems.sf1e.game.Rite;
import dev.ritualist.systems.sf1e.game.Round;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The turning of a ritual's rounds. */
public sealed interface RoundEvent extends Event<Game> {
    record RitualBegan(Rite rite, Dcs dcs, String leader, List<String> assistants) implements RoundEvent {
        @Override
        public Scene scene() {
            return Scene.OPENS;
        }

        @Override
        public Game evolve(Game game) {
            Circle circle = new Circle(
                    leader,
                    Stream.concat(Stream.of(leader), assistants.stream()).toList(),
                    Map.of());
            return game.withCasting(
                    new Casting(rite, dcs, circle, Progress.at(1), Round.fresh(1), Ledger.opened(game.clock())));
        }

        @Override
        public Line tell(Reader reader) {
            String company = assistants.isEmpty() ? "alone" : "with " + reader.names(assistants);
            return Line.of(reader.name(leader) + " begins " + rite.name() + " at level " + rite.level() + ", " + company
                            + ".")
                    .with("actor", leader);
        }
    }

    record RoundBegan(int round, Progress progress, int steps, String title) implements RoundEvent {
        @Override
        public Game evolve(Game game) {
            return game.withCasting(game.casting().withProgress(progress).withRound(Round.fresh(round)));
        }

        @Override
        public Line tell(Reader reader) {
            String again = progress.misses() > 0 && progress.pauses() == 0 ? ", again" : "";
            return Line.of("Round " + round + ": " + title + again + " (step " + progress.step() + " of " + steps
                            + ").")
                    .with("round", round);
        }
    }

    record ReactionOpened(Phase phase, List<String> eligible) implements RoundEvent {
        @Override
        public Game evolve(Game game) {
            return game.withRound(game.round().in(phase)).recording(ledger -> ledger.claiming(phase, null));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(Words.list(eligible.stream().map(reader::name).toList(), "or")
                    + (phase == Phase.SALVAGE ? " may salvage the ritual." : " may take the harm instead."));
        }
    }

    record RitualEnded(String name, Ending ending) implements RoundEvent {
        @Override
        public Scene scene() {
            return Scene.CLOSES;
        }

        @Override
        public Game evolve(Game game) {
            return game.withRound(Round.fresh(game.round().number()))
                    .recording(ledger -> ledger.closed(new Ledger.End(ending, game.clock())))
                    .withLibrary(game.library().waiving(game.casting().rite().id(), List.of()));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(ending.summary(name)).with("status", ending == Ending.COMPLETED ? "complete" : "failed");
        }
    }
}
