package dev.ritualist.systems.starwords.sheet;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;

/** A row of the power chart: the most that one spell can do. {@code dice} counts d12s of damage. */
public record Power(int dice, int statuses, int bouts, int rounds, int turns) {
    public static final int HIGHEST_LEVEL = 10;
    public static final int MOST = 100;

    /** It rises by one in every column at levels 4, 6, 8 and 10. */
    public static Power at(int level) {
        int rank = Math.max(1, level / 2);
        return new Power(rank, rank, rank + 2, rank + 1, rank);
    }

    public int lasting(Measure measure) {
        return switch (measure) {
            case BOUT -> bouts;
            case ROUND -> rounds;
            case TURN -> turns;
        };
    }

    public Power minus(Power other) {
        return with(other, (mine, theirs) -> mine - theirs);
    }

    /** No column falls below nothing. */
    public Power plus(Power change) {
        return with(change, (mine, theirs) -> Math.max(0, mine + theirs));
    }

    public Optional<Refusal> check(int least) {
        return Refusal.first(
                List.of(dice, statuses, bouts, rounds, turns),
                each -> Refusal.outside(each, least, MOST, "Each number on the chart"));
    }

    public String words() {
        return (dice == 0 ? "no" : dice + "d12") + " damage, " + Words.count(statuses, "status effect") + ", and "
                + Words.list(
                        Stream.of(Measure.values())
                                .map(measure -> measure.count(lasting(measure)))
                                .toList(),
                        "or");
    }

    private Power with(Power other, IntBinaryOperator each) {
        return new Power(
                each.applyAsInt(dice, other.dice),
                each.applyAsInt(statuses, other.statuses),
                each.applyAsInt(bouts, other.bouts),
                each.applyAsInt(rounds, other.rounds),
                each.applyAsInt(turns, other.turns));
    }
}
