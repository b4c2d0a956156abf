package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Options;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.party.Condition;
import dev.ritualist.systems.sf1e.party.Harm;
import dev.ritualist.systems.sf1e.party.Terms;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.systems.sf1e.round.Misses;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a character any condition, for a time or until a night's rest. */
public record AddCondition(
        String character, String condition, @Nullable Long seconds) implements Command<Game> {
    private static final Field CONDITION =
            Field.of("condition", "Condition", Field.Kind.TEXT, Options.of(Condition.WITH_EFFECTS, Words::title));

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.character(game, character)
                .or(() -> Terms.checkRequired(condition, "A condition"))
                .or(() -> Expiry.check(seconds))
                .or(() -> Refusal.outside(
                        game.character(character).conditions().size() + 1L,
                        0,
                        Condition.MOST,
                        "The number of conditions"));
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Harm harm = new Harm(
                character,
                0,
                null,
                List.of(new Condition(Terms.of(condition), Expiry.after(game.clock(), seconds))),
                null);
        play.happen(
                new GmEvent.HarmDealt(Wound.of(harm, game.character(character).vitals()), game.clock()));
        Misses.settle(play);
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Add a condition")
                .withFields(List.of(
                        Options.character(game), CONDITION, Options.duration("For (0 is until a night's rest)")));
    }
}
