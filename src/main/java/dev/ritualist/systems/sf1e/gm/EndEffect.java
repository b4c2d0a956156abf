package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.LastingEffect;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.time.TimeEvent;
import java.util.List;
import java.util.Optional;

/** Ends a lasting effect early. */
public record EndEffect(int effect) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Refusal.unless(find(game).isPresent(), "not-found", () -> "There is no effect " + effect + ".");
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new TimeEvent.EffectEnded(find(play.game()).orElseThrow()));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        List<Field.Option> effects = game.effects().stream()
                .map(each -> new Field.Option(each.id(), each.name()))
                .toList();
        return Choice.of(this, "End a lasting effect")
                .withFields(List.of(Field.of("effect", "Effect", Field.Kind.ONE, effects)));
    }

    private Optional<LastingEffect> find(Game game) {
        return game.effects().stream().filter(each -> each.id() == effect).findFirst();
    }
}
