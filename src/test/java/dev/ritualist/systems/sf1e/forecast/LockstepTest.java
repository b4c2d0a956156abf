package dev.ritualist.systems.sf1e.forecast;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.dice.Roll;
import dev.ritualist.rules.Check;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Ending;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.round.ActionEvent;
import dev.ritualist.systems.sf1e.round.DeclareSkill;
import dev.ritualist.systems.sf1e.round.Pass;
import dev.ritualist.systems.sf1e.round.Reactions;
import dev.ritualist.systems.sf1e.step.StepEvent;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A playout claims to be a real game. So each is also played by the rules alone, move for move on the same dice. */
class LockstepTest {
    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("rituals", 6));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyMoveIsLegalAndHasItsRealChanceAndTheGamesEndAlike(int seed) {
        Game start = MadeUp.random(seed).game(Game.class);
        Prospects.read(start, seed % 2 == 0 ? Temperament.BOLD : Temperament.CAREFUL, prospects -> {
            Situation now = prospects.now();
            prospects.solver.effort.planned();
            for (int game = 0; game < 100; game++) {
                RealGame real = new RealGame(start, game);
                Playout playout = new Playout(prospects.solver, real);
                boolean completed = playout.from(now);
                Game end = real.play.game();
                assertThat(end.casting().ledger().end().ending() == Ending.COMPLETED)
                        .isEqualTo(completed);
                assertThat(end.round().number()).isEqualTo(playout.rounds);
                assertThat(end.party().values().stream()
                                .mapToInt(who -> who.vitals().endurance())
                                .toArray())
                        .isEqualTo(playout.left);
            }
            return now;
        });
    }

    private static final class RealGame implements Playout.Fate {
        final Play<Game> play;
        private int damage;

        RealGame(Game start, int seed) {
            SplittableRandom random = new SplittableRandom(seed);
            play = new Play<>(start, asked -> {
                Roll roll = Roll.rolled(
                        asked.dice(),
                        random.ints(asked.dice().count(), 1, asked.dice().sides() + 1)
                                .boxed()
                                .toList());
                damage = roll.total();
                return roll;
            });
        }

        @Override
        public boolean passes(Move move, double chance) {
            Game charted = move.from.game;
            if (move.command() instanceof Pass) {
                // The rules open no window for those who cannot answer it.
                while (play.game().round().phase() == charted.round().phase()) {
                    make(new Pass(Reactions.undecided(play.game()).get(0)));
                }
                return true;
            }
            if (charted.casting().isSkillCheck()
                    && !Attempts.declared(charted).equals(Attempts.declared(play.game()))) {
                DeclareSkill keep = new DeclareSkill(charted.casting().leader(), Attempts.declared(charted));
                if (keep.check(play.game()).isEmpty()) {
                    make(keep);
                }
            }
            Double offered = move.command().offer(play.game(), Sight.GM).chance();
            assertThat(requireNonNullElse(offered, 1.0))
                    .as("%s", move.command())
                    .isEqualTo(chance);
            int before = play.events().size();
            make(move.command());
            return play.events().stream()
                    .skip(before)
                    .flatMap(event -> Stream.ofNullable(check(event)))
                    .allMatch(Check::passed);
        }

        @Override
        public int damage() {
            return damage;
        }

        private void make(Command<Game> command) {
            assertThat(command.check(play.game())).as("%s", command).isEmpty();
            command.play(play);
        }

        private static Check check(Event<Game> event) {
            if (event instanceof StepEvent.StepRolled rolled) {
                return rolled.check();
            }
            if (event instanceof ActionEvent.Harmonized harmonized) {
                return harmonized.check();
            }
            if (event instanceof ActionEvent.Salvaged salvaged) {
                return salvaged.check();
            }
            return event instanceof ActionEvent.Maintained maintained ? maintained.check() : null;
        }
    }
}
