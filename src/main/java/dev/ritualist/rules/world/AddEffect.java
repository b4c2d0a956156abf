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
import org.jspecify.annotations.Nullable;

/** Starts tracking a lasting effect. */
public record AddEffect<S extends World<S>>(
        String name, @Nullable Long seconds) implements Command<S> {
    private static final int MOST_EFFECTS = 200;

    @Override
    public Optional<Refusal> check(S game) {
        return Refusal.badText(name, 200, "An effect's name")
                .or(() -> Expiry.check(seconds))
                .or(() -> Refusal.outside(game.effects().size() + 1L, 0, MOST_EFFECTS, "The number of effects"));
    }

    @Override
    public void play(Play<S> play) {
        Time.beginEffect(play, name.strip(), seconds);
    }

    @Override
    public Choice offer(S game, Sight sight) {
        return Choice.of(this, "Add a lasting effect")
                .withFields(List.of(
                        Field.of("name", "Effect", Field.Kind.TEXT), Fields.duration("For (0 is until ended)")));
    }
}
