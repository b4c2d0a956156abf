package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Ending;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.round.Misses;
import dev.ritualist.systems.sf1e.round.Rounds;
import java.util.List;
import java.util.Optional;

/** Settles the current step without a roll or a payment, or overrules the miss whose window is open. */
public record SetResult(boolean success) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.casting(game);
    }

    @Override
    public void play(Play<Game> play) {
        Casting casting = play.game().casting();
        play.happen(new GmEvent.StepSettled(casting.step().title(), success));
        if (success) {
            Misses.spare(play);
            Rounds.advance(play);
        } else if (casting.step().checks().isEmpty()) {
            Rounds.end(play, Ending.MISSED);
        } else if (casting.round().phase() == Phase.MARTYR || !casting.circle().has(casting.leader())) {
            Misses.close(play);
        } else {
            Misses.harm(play, casting.leader());
        }
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        List<Field.Option> results =
                List.of(new Field.Option(true, "A success"), new Field.Option(false, "A miss, with its consequences"));
        return Choice.of(this, "Set the step's result")
                .withFields(List.of(Field.of("success", "The step is", Field.Kind.ONE, results)));
    }
}
