package dev.ritualist.systems.starwords.roller;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.starwords.game.Draw;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.words.Source;
import java.util.List;
import java.util.Optional;

/** Picks the sun or moon after a source roll of 10, and rolls on. */
public record PickSource(String actor, Source source) implements Command<Game> {
    public static PickSource suggested(Draw draw) {
        return new PickSource(draw.actor(), allowed(draw).get(0));
    }

    @Override
    public Optional<Refusal> check(Game game) {
        Optional<Draw> own = game.openDraw().filter(draw -> draw.actor().equals(actor));
        return Refusal.unless(own.isPresent(), "not-now", () -> "A source is picked only after rolling a 10.")
                .or(() -> Refusal.unless(
                        allowed(own.orElseThrow()).contains(source),
                        "wrong-source",
                        () -> "Pick a sun or moon that this spell has not used."));
    }

    @Override
    public void play(Play<Game> play) {
        Draws.rollWord(play, source);
    }

    @Override
    public String label(Game game) {
        return "Pick a source";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game))
                .withDetail("Any sun or moon, for the 10")
                .withFields(List.of(Draws.sources(
                        game,
                        "source",
                        "The word comes from",
                        allowed(game.openDraw().orElseThrow()))));
    }

    private static List<Source> allowed(Draw draw) {
        return Source.SUNS_AND_MOONS.stream()
                .filter(source -> !draw.hasUsed(source))
                .toList();
    }
}
