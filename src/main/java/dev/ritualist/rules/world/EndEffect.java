package dev.ritualist.rules.world;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.LastingEffect;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import java.util.List;
import java.util.Optional;

/** Ends a lasting effect early. */
public record EndEffect<S extends World<S>>(int effect) implements Command<S> {
    @Override
    public Optional<Refusal> check(S game) {
        return Refusal.unless(find(game).isPresent(), "not-found", () -> "There is no effect " + effect + ".");
    }

    @Override
    public void play(Play<S> play) {
        play.happen(new WorldEvent.EffectEnded<>(find(play.game()).orElseThrow()));
    }

    @Override
    public Choice offer(S game, Sight sight) {
        List<Field.Option> effects = game.effects().stream()
                .map(each -> new Field.Option(each.id(), each.name()))
                .toList();
        return Choice.of(this, "End a lasting effect")
                .withFields(List.of(Field.of("effect", "Effect", Field.Kind.ONE, effects)));
    }

    private Optional<LastingEffect> find(S game) {
        return game.effects().stream().filter(each -> each.id() == effect).findFirst();
    }
}
