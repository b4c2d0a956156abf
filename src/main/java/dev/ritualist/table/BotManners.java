package dev.ritualist.table;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Glance;
import dev.ritualist.rules.Policy;
import java.util.Optional;

/** What every bot does, hosted or not, in any game: it keeps still in a halt, and lets people react first. */
public final class BotManners {
    private BotManners() {}

    public static Optional<Choice> choose(Policy policy, String seat, Glance glance) {
        boolean peopleFirst = glance.part("waiting", Awaiting.class)
                .filter(waiting -> waiting.reaction() && waiting.people())
                .isPresent();
        if (peopleFirst || glance.part("halted", View.Halted.class).isPresent()) {
            return Optional.empty();
        }
        return glance.part("seat/" + seat, View.SeatPart.class).stream()
                .flatMap(part -> part.characters().stream())
                .flatMap(
                        character -> glance
                                .choice(character, DiceCommand.RollForMe.class)
                                .or(() -> policy.choose(character, glance))
                                .stream())
                .findFirst();
    }
}
