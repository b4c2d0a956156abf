package dev.ritualist.systems.shadowdark.cast;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.shadowdark.game.Casting;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.Require;
import java.util.Optional;

/** Repeats a focus spell's check. It takes no action. Outside rounds, the player says when their turn has come. */
public record FocusCheck(String actor) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.focus(game, actor)
                .or(() -> Refusal.unless(
                        game.owesFocusCheck(actor) || !game.round().isCounted(),
                        "not-now",
                        () -> "The spell holds until the start of " + game.name(actor) + "'s next turn."));
    }

    @Override
    public void play(Play<Game> play) {
        Casting focus = play.game().focus(actor).orElseThrow();
        Outcome outcome = spellCheck(play.game()).make(play, true).outcome();
        if (outcome.passed()) {
            play.happen(new CastEvent.FocusHeld(focus.owing(Math.max(0, focus.checksDue() - 1))
                    .doubling(outcome == Outcome.CRITICAL_SUCCESS, null)));
        } else {
            Focus.end(play, actor);
        }
        if (outcome == Outcome.CRITICAL_FAILURE) {
            Failures.suffer(play, actor, focus.spell(), outcome);
        }
    }

    @Override
    public String label(Game game) {
        return "Keep focus";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return spellCheck(game).offer(this, label(game), sight);
    }

    private SpellCheck spellCheck(Game game) {
        return new SpellCheck(
                game, game.member(actor), game.focus(actor).orElseThrow().spell());
    }
}
