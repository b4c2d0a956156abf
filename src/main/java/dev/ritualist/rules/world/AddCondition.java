package dev.ritualist.rules.world;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a character any condition, for a time or until a night's rest. */
public record AddCondition<S extends World<S>>(
        String character, String condition, @Nullable Long seconds) implements Command<S> {
    @Override
    public Optional<Refusal> check(S game) {
        return Roster.has(game, character)
                .or(() -> Expiry.check(seconds))
                .or(() -> Condition.check(Copy.with(game.member(character).conditions(), gained(game))));
    }

    @Override
    public void play(Play<S> play) {
        play.game().afflict(play, character, gained(play.game()));
    }

    @Override
    public Choice offer(S game, Sight sight) {
        return Choice.of(this, "Add a condition")
                .withFields(List.of(
                        Fields.character(game),
                        Fields.term("condition", "Condition", game.lexicon().conditions()),
                        Fields.duration("For (0 is until " + game.conditionsLastUntil() + ")")));
    }

    private Condition gained(S game) {
        return new Condition(Terms.of(condition), Expiry.after(game.clock(), seconds));
    }
}
