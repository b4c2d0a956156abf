package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Options;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.party.Condition;
import dev.ritualist.systems.sf1e.party.Terms;
import dev.ritualist.systems.sf1e.time.TimeEvent;
import java.util.List;
import java.util.Optional;

/** Ends a condition at once. */
public record LiftCondition(String character, String condition) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.character(game, character)
                .or(() -> Terms.checkRequired(condition, "A condition"))
                .or(() -> Refusal.unless(
                        game.character(character).vitals().has(Terms.of(condition)),
                        "not-now",
                        () -> game.name(character) + " is not " + Terms.of(condition) + "."));
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new TimeEvent.ConditionEnded(character, Terms.of(condition)));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        List<String> held = game.party().values().stream()
                .flatMap(who -> who.conditions().stream())
                .map(Condition::name)
                .distinct()
                .toList();
        return Choice.of(this, "Lift a condition")
                .withFields(List.of(
                        Options.character(game),
                        Field.of("condition", "Condition", Field.Kind.ONE, Options.of(held, Words::title))));
    }
}
