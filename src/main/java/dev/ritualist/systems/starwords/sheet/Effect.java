package dev.ritualist.systems.starwords.sheet;

import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a spell is meant to do, as far as the power chart cares. */
public record Effect(
        boolean damage,
        @OrEmpty List<String> statuses,
        @Nullable Measure lasts) {
    public static final Effect DAMAGE = new Effect(true, List.of(), null);

    public Optional<Refusal> check() {
        return Refusal.outside(statuses.size(), 0, Power.MOST, "The number of status effects")
                .or(() -> Refusal.first(statuses, status -> Refusal.badText(status, 100, "A status effect")))
                .or(() -> Refusal.unless(
                        !damage || lasts == null || lasts == Measure.BOUT,
                        "bouts-only",
                        () -> "A spell that deals damage can last only for Bouts."));
    }

    public Optional<Refusal> within(Power power) {
        return Refusal.unless(
                        statuses.size() <= power.statuses(),
                        "beyond-power",
                        () -> "This spell can hold " + Words.count(power.statuses(), "status effect") + " at once, not "
                                + statuses.size() + ". For more, bargain with the GM.")
                .or(() -> Refusal.unless(
                        !damage || power.dice() > 0,
                        "beyond-power",
                        () -> "By the bargain, this spell deals no damage."));
    }

    /** As much of it as this power allows. */
    public Effect cutTo(Power power) {
        return new Effect(
                damage && power.dice() > 0,
                statuses.stream().limit(power.statuses()).toList(),
                lasts);
    }

    /** What it lasts in, if it lasts. Out of combat, Rounds and Turns both mean whichever is being played. */
    public Optional<Measure> measure(Measure play) {
        if (lasts == null) {
            return statuses.isEmpty() ? Optional.empty() : Optional.of(damage ? Measure.BOUT : play);
        }
        return Optional.of(lasts == Measure.BOUT || play == Measure.BOUT ? lasts : play);
    }
}
