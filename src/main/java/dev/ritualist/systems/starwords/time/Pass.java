package dev.ritualist.systems.starwords.time;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.game.Require;
import dev.ritualist.systems.starwords.sheet.Measure;
import java.util.Optional;

/** Casts nothing in this Bout. Out of combat nobody is waited for, so there is no need to. */
public record Pass(String actor) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.action(game, actor)
                .or(() -> Refusal.unless(
                        game.moment().measure() == Measure.BOUT, "not-now", () -> "Passing is only for Bouts."));
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new TimeEvent.Passed(actor));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withDetail("No spell this Bout");
    }
}
