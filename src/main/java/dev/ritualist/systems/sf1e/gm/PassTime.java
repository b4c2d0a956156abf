package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.time.Time;
import java.util.List;
import java.util.Optional;

/** Moves the clock on. It is no rest, and closes no round. */
public record PassTime(long seconds) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Refusal.outside(seconds, 1, Expiry.LONGEST, "The number of seconds");
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new GmEvent.TimeSkipped(seconds));
        Time.pass(play, seconds);
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Pass time")
                .withFields(List.of(Field.of("seconds", "How long", Field.Kind.DURATION, 1, Expiry.LONGEST)));
    }
}
