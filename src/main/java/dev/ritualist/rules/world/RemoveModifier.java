package dev.ritualist.rules.world;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import java.util.List;
import java.util.Optional;

/** Ends all of a character's modifiers from one source. */
public record RemoveModifier<S extends World<S>>(String character, String source) implements Command<S> {
    @Override
    public Optional<Refusal> check(S game) {
        return Roster.has(game, character)
                .or(() -> Refusal.unless(
                        !matching(game).isEmpty(),
                        "not-now",
                        () -> game.name(character) + " has no modifier from that source."));
    }

    @Override
    public void play(Play<S> play) {
        matching(play.game()).forEach(modifier -> play.happen(new WorldEvent.ModifierEnded<>(character, modifier)));
    }

    @Override
    public Choice offer(S game, Sight sight) {
        List<String> sources = game.party().values().stream()
                .flatMap(who -> who.modifiers().stream())
                .map(Bonus::source)
                .distinct()
                .toList();
        return Choice.of(this, "Remove a modifier")
                .withFields(List.of(Fields.character(game), Fields.one("source", "From", sources, name -> name)));
    }

    private List<Bonus> matching(S game) {
        return game.member(character).modifiers().stream()
                .filter(modifier -> modifier.source().equals(source.strip()))
                .distinct()
                .toList();
    }
}
