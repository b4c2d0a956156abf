package dev.ritualist.systems.sf1e.gm;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Time;
import dev.ritualist.rules.world.WorldEvent;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.party.RestKind;
import dev.ritualist.systems.sf1e.time.TimeEvent;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Everyone takes the same rest at the same time. */
public record RestParty(@Nullable RestKind kind) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.noCasting(game);
    }

    @Override
    public void play(Play<Game> play) {
        RestKind rest = requireNonNullElse(kind, RestKind.NIGHT);
        play.happen(new WorldEvent.TimeSkipped<>(rest.seconds()));
        Time.pass(play, rest.seconds());
        play.game().party().forEach((id, who) -> play.happen(new TimeEvent.Rested(id, rest, rest.restore(who), null)));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        List<Field.Option> rests = Fields.options(
                List.of(RestKind.values()), rest -> GameTime.words(rest.seconds()) + ": " + rest.gives());
        return Choice.of(this, "Rest the party").withFields(List.of(Field.of("kind", "For", Field.Kind.ONE, rests)));
    }
}
