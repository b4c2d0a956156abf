package dev.ritualist.rules.world;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import java.util.List;
import java.util.Optional;

/** Moves the clock on. It is no rest, and closes no round. */
public record PassTime<S extends World<S>>(long seconds) implements Command<S> {
    @Override
    public Optional<Refusal> check(S game) {
        return Refusal.outside(seconds, 1, Expiry.LONGEST, "The number of seconds");
    }

    @Override
    public void play(Play<S> play) {
        play.happen(new WorldEvent.TimeSkipped<>(seconds));
        Time.pass(play, seconds);
    }

    @Override
    public Choice offer(S game, Sight sight) {
        return Choice.of(this, "Pass time")
                .withFields(List.of(Field.of("seconds", "How long", Field.Kind.DURATION, 1, Expiry.LONGEST)));
    }
}
