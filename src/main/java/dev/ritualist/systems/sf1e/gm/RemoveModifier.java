package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Options;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.party.Bonus;
import dev.ritualist.systems.sf1e.time.TimeEvent;
import java.util.List;
import java.util.Optional;

/** Ends all of a character's modifiers from one source. */
public record RemoveModifier(String character, String source) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.character(game, character)
                .or(() -> Refusal.unless(
                        !matching(game).isEmpty(),
                        "not-now",
                        () -> game.name(character) + " has no modifier from that source."));
    }

    @Override
    public void play(Play<Game> play) {
        matching(play.game()).forEach(modifier -> play.happen(new TimeEvent.ModifierEnded(character, modifier)));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        List<String> sources = game.party().values().stream()
                .flatMap(who -> who.modifiers().stream())
                .map(Bonus::source)
                .distinct()
                .toList();
        return Choice.of(this, "Remove a modifier")
                .withFields(List.of(
                        Options.character(game),
                        Field.of("source", "From", Field.Kind.ONE, Options.of(sources, name -> name))));
    }

    private List<Bonus> matching(Game game) {
        return game.character(character).modifiers().stream()
                .filter(modifier -> modifier.source().equals(source.strip()))
                .distinct()
                .toList();
    }
}
