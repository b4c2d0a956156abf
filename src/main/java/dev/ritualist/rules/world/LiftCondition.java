package dev.ritualist.rules.world;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import java.util.List;
import java.util.Optional;

/** Ends a condition at once. */
public record LiftCondition<S extends World<S>>(String character, String condition) implements Command<S> {
    @Override
    public Optional<Refusal> check(S game) {
        return Roster.has(game, character)
                .or(() -> Terms.checkRequired(condition, "A condition"))
                .or(() -> Refusal.unless(
                        game.member(character).conditions().stream()
                                .anyMatch(held -> held.name().equals(Terms.of(condition))),
                        "not-now",
                        () -> game.name(character) + " is not " + Terms.of(condition) + "."));
    }

    @Override
    public void play(Play<S> play) {
        play.happen(new WorldEvent.ConditionEnded<>(character, Terms.of(condition)));
    }

    @Override
    public Choice offer(S game, Sight sight) {
        List<String> held = game.party().values().stream()
                .flatMap(who -> who.conditions().stream())
                .map(Condition::name)
                .distinct()
                .toList();
        return Choice.of(this, "Lift a condition")
                .withFields(List.of(Fields.character(game), Fields.one("condition", "Condition", held, Words::title)));
    }
}
