package dev.ritualist.rules.world;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import java.util.List;
import java.util.Optional;

/** Takes a character out of the game, unless something under way hangs on them. */
public record RemoveCharacter<S extends World<S>>(String character) implements Command<S> {
    @Override
    public Optional<Refusal> check(S game) {
        return Roster.has(game, character).or(() -> game.stillNeeds(character));
    }

    @Override
    public void play(Play<S> play) {
        play.happen(new WorldEvent.CharacterRemoved<>(character));
        play.game().settle(play);
    }

    @Override
    public Choice offer(S game, Sight sight) {
        return Choice.of(this, "Remove a character")
                .withStakes("Their sheet is deleted.")
                .withFields(List.of(Fields.character(game)));
    }
}
