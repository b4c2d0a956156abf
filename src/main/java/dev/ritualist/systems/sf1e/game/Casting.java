package dev.ritualist.systems.sf1e.game;

import dev.ritualist.rules.Copy;
import dev.ritualist.systems.sf1e.script.Skills;
import dev.ritualist.systems.sf1e.script.Step;

/** A ritual under way, or the last one to have ended. */
public record Casting(Rite rite, Dcs dcs, Circle circle, Progress progress, Round round, Ledger ledger) {
    public String leader() {
        return circle.leader();
    }

    public Step step() {
        return rite.steps().get(progress.step() - 1);
    }

    public boolean isSkillCheck() {
        return !step().checks().isEmpty() && !Skills.isSave(step().checks().get(0));
    }

    public Casting withDcs(Dcs dcs) {
        return new Casting(rite, dcs, circle, progress, round, ledger);
    }

    public Casting withCircle(Circle circle) {
        return new Casting(rite, dcs, circle, progress, round, ledger);
    }

    public Casting withProgress(Progress progress) {
        return new Casting(rite, dcs, circle, progress, round, ledger);
    }

    public Casting withRound(Round round) {
        return new Casting(rite, dcs, circle, progress, round, ledger);
    }

    public Casting withLedger(Ledger ledger) {
        return new Casting(rite, dcs, circle, progress, round, ledger);
    }

    public Casting withoutPledgeOf(String character) {
        return withProgress(progress.withPledges(Copy.without(progress.pledges(), character)));
    }

    /** Whoever goes out takes their pledge with them. */
    public Casting leftBy(String character, long clock) {
        return withCircle(circle.without(character, clock)).withoutPledgeOf(character);
    }
}
