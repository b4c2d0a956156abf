package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Offer;
import dev.ritualist.systems.sf1e.game.Options;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.systems.sf1e.round.Misses;
import java.util.List;
import java.util.Optional;

/** Takes a character out of the game, unless the ritual under way hangs on them. */
public record RemoveCharacter(String character) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.character(game, character).or(() -> game.isCasting() ? notNeeded(game) : Optional.empty());
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new GmEvent.CharacterRemoved(character));
        Misses.settle(play);
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Remove a character")
                .withStakes("Their sheet is deleted.")
                .withFields(List.of(Options.character(game)));
    }

    private Optional<Refusal> notNeeded(Game game) {
        Wound wound = game.round().wound();
        Offer offer = game.round().offer();
        boolean midStep = (wound != null && wound.victim().equals(character))
                || (offer != null && offer.actor().equals(character));
        return Refusal.unless(
                        !character.equals(game.casting().leader()),
                        "ritual-under-way",
                        () -> game.name(character) + " leads the ritual under way, which must end first.")
                .or(() -> Refusal.unless(
                        !midStep, "wrong-phase", () -> game.name(character) + "'s step must be settled first."));
    }
}
