package dev.ritualist.systems.sf1e.party;

import static dev.ritualist.systems.sf1e.party.Conditions.EXHAUSTED;
import static dev.ritualist.systems.sf1e.party.Conditions.FATIGUED;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.world.Condition;
import java.util.List;
import java.util.Optional;

/** All that harm takes from a character and rest gives back. */
public record Vitals(int tempHp, Pool stamina, Pool hp, Pool resolve, List<Condition> conditions) {
    /** The damage that would bring them to 0 HP. */
    public int endurance() {
        return tempHp + stamina.current() + hp.current();
    }

    public Optional<Condition> condition(String name) {
        return Copy.first(conditions, held -> held.name().equals(name));
    }

    public boolean has(String condition) {
        return condition(condition).isPresent();
    }

    /** Damage comes off temporary HP, then Stamina, then HP. */
    public Vitals damaged(int damage) {
        int pastTemporary = Math.max(0, damage - tempHp);
        int pastStamina = Math.max(0, pastTemporary - stamina.current());
        return withPools(Math.max(0, tempHp - damage), stamina.lose(pastTemporary), hp.lose(pastStamina), resolve);
    }

    /** Fatigue on top of fatigue is exhaustion. */
    public Vitals gaining(Condition gained) {
        Optional<Condition> fatigue = gained.name().equals(FATIGUED) ? condition(FATIGUED) : Optional.empty();
        return holding(fatigue.map(held -> new Condition(EXHAUSTED, Expiry.later(held.until(), gained.until())))
                .orElse(gained));
    }

    /** No condition stacks with itself: the later end is kept. Exhaustion replaces any fatigue that it outlives. */
    public Vitals holding(Condition gained) {
        if (condition(gained.name()).filter(held -> !gained.outlasts(held)).isPresent()) {
            return this;
        }
        Vitals next = withConditions(Copy.with(without(gained.name()).conditions, gained));
        boolean replaced = next.condition(FATIGUED)
                .flatMap(fatigue -> next.condition(EXHAUSTED).filter(exhaustion -> !fatigue.outlasts(exhaustion)))
                .isPresent();
        return replaced ? next.without(FATIGUED) : next;
    }

    public Vitals without(String condition) {
        return withConditions(Condition.without(conditions, condition));
    }

    public Vitals withConditions(List<Condition> conditions) {
        return new Vitals(tempHp, stamina, hp, resolve, conditions);
    }

    public Vitals withPools(int tempHp, Pool stamina, Pool hp, Pool resolve) {
        return new Vitals(tempHp, stamina, hp, resolve, conditions);
    }

    public Vitals withResolve(Pool resolve) {
        return withPools(tempHp, stamina, hp, resolve);
    }

    /** Such as "0/20 Stamina, 26/30 HP and 3/3 Resolve". */
    public String words() {
        return (tempHp == 0 ? "" : tempHp + " temporary HP, ") + words(stamina) + " Stamina, " + words(hp) + " HP and "
                + words(resolve) + " Resolve";
    }

    private static String words(Pool pool) {
        return pool.current() + "/" + pool.max();
    }
}
