package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Share;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.sf1e.game.Game;
import java.util.List;
import java.util.Optional;

/** Gives a character credits, or with a negative amount takes them. */
public record GiveCredits(String character, long amount) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Roster.has(game, character).or(() -> {
            long credits = game.character(character).credits();
            return Refusal.outside(
                    amount, -credits, Share.MOST_MONEY - credits, "The amount for " + game.name(character));
        });
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new GmEvent.CreditsGiven(
                character, amount, play.game().character(character).credits() + amount));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Give credits")
                .withFields(List.of(
                        Fields.character(game),
                        Field.of("amount", "Credits", Field.Kind.NUMBER, -Share.MOST_MONEY, Share.MOST_MONEY)));
    }
}
