package dev.ritualist.systems.sf1e.party;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.world.Condition;

/** The rests, and what each gives back. */
public enum RestKind {
    TEN_MINUTES(10 * GameTime.MINUTE, "All Stamina, for 1 Resolve Point"),
    HOUR(GameTime.HOUR, "Exhaustion eases to fatigue"),
    NIGHT(8 * GameTime.HOUR, "All Stamina, Resolve and spell slots, and 1 HP per level");

    private final long seconds;
    private final String gives;

    RestKind(long seconds, String gives) {
        this.seconds = seconds;
        this.gives = gives;
    }

    public long seconds() {
        return seconds;
    }

    public String gives() {
        return gives;
    }

    /** How this rest leaves someone. Nobody spends Resolve on Stamina that they have not lost. */
    public Vitals restore(Ritualist who) {
        Vitals now = who.vitals();
        return switch (this) {
            case TEN_MINUTES ->
                who.isConscious()
                                && now.resolve().current() > 0
                                && now.stamina().current() < now.stamina().max()
                        ? now.withPools(
                                now.tempHp(),
                                now.stamina().refilled(),
                                now.hp(),
                                now.resolve().lose(1))
                        : now;
            case HOUR -> eased(now);
            case NIGHT ->
                eased(now.withPools(
                                now.tempHp(),
                                now.stamina().refilled(),
                                now.hp().regain(who.level()),
                                now.resolve().refilled())
                        .withConditions(now.conditions().stream()
                                .filter(held -> held.until() != null)
                                .toList()));
        };
    }

    private static Vitals eased(Vitals vitals) {
        return vitals.condition(Conditions.EXHAUSTED)
                .map(held -> vitals.without(held.name()).holding(new Condition(Conditions.FATIGUED, held.until())))
                .orElse(vitals);
    }
}
