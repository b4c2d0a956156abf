package dev.ritualist.systems.sf1e.party;

import dev.ritualist.rules.world.Condition;

/** A harm as it landed, so that it can be taken back. */
public record Wound(Harm harm, Vitals before, Vitals after) {
    public static Wound of(Harm harm, Vitals before) {
        Vitals after = before.damaged(harm.damage());
        for (Condition condition : harm.conditions()) {
            after = after.gaining(condition);
        }
        return new Wound(harm, before, after);
    }

    public String victim() {
        return harm.victim();
    }

    public boolean drops() {
        return harm.damage() > 0 && after.hp().current() == 0;
    }

    /** Whether the damage left over at 0 HP is at least the victim's maximum HP. */
    public boolean isMassive() {
        return harm.damage() - before.endurance() >= before.hp().max();
    }

    /** The victim as if never harmed. Whatever else has happened to them since still stands. */
    public Vitals undone(Vitals now) {
        Vitals undone = now.withPools(
                        now.tempHp() + before.tempHp() - after.tempHp(),
                        now.stamina()
                                .regain(before.stamina().current()
                                        - after.stamina().current()),
                        now.hp().regain(before.hp().current() - after.hp().current()),
                        now.resolve())
                .withConditions(now.conditions().stream()
                        .filter(held -> before.conditions().contains(held)
                                || !after.conditions().contains(held))
                        .toList());
        for (Condition replaced : before.conditions()) {
            undone = after.conditions().contains(replaced) ? undone : undone.holding(replaced);
        }
        return undone;
    }

    /** What was taken, and what came of it. */
    public String words(long clock, boolean withAmount) {
        boolean exhausts = after.has(Conditions.EXHAUSTED) && !before.has(Conditions.EXHAUSTED);
        return harm.words(clock, withAmount)
                + (exhausts ? ", and is now exhausted" : "")
                + (drops() ? ", and goes down" : "");
    }
}
