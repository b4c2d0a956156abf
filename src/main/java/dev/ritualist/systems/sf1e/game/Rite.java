package dev.ritualist.systems.sf1e.game;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.dice.Dice;
import dev.ritualist.systems.sf1e.script.Assistants;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A ritual as it is being cast: one script, with every choice made. It does not change if the library does. */
public record Rite(
        String id,
        String name,
        int level,
        long roundSeconds,
        String description,
        @Nullable Long lastsSeconds,
        Assistants assistants,
        @Nullable String element,
        @Nullable String cr,
        List<Step> steps) {

    /** What a step's items must be worth, or 0 if it takes none. */
    public long price(Step step) {
        Step.Cost cost = step.cost();
        return cost == null || !cost.items()
                ? 0
                : requireNonNullElse(cost.credits(), RitualLevel.of(level).price());
    }

    /** The Resolve Points that a step takes from the leader. */
    public int resolve(Step step) {
        return step.cost() == null ? 0 : step.cost().resolve();
    }

    public Dice damage() {
        return RitualLevel.of(level).damage();
    }
}
