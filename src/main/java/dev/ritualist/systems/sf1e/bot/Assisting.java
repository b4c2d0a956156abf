package dev.ritualist.systems.sf1e.bot;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.party.Harm;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.script.Step;
import dev.ritualist.systems.sf1e.view.ScriptPart;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An assistant's one decision: early help, or late rescue. */
final class Assisting {
    /** A salvager who trails the leader by more than this is of more use harmonizing. */
    private static final int FURTHEST_BEHIND = 5;

    private static final double FAIR_CHANCE = 0.25;

    private Assisting() {}

    /** The best salvager keeps their action. Where a miss deals damage, so does the sturdiest of three or more. */
    static boolean shouldHoldBack(Standpoint at) {
        String skill = at.ritual().skill();
        if (skill == null) {
            return true;
        }
        List<Ritualist> assistants = Copy.without(
                        at.circle().present(), at.circle().leader())
                .stream()
                .map(at::sheet)
                .filter(Ritualist::canAct)
                .toList();
        int worthwhile = knack(at, at.sheet(at.circle().leader()), skill) - FURTHEST_BEHIND;
        Optional<Ritualist> salvager = assistants.stream()
                .filter(who -> who.canAttempt(skill) && knack(at, who, skill) >= worthwhile)
                .max(Comparator.comparingInt(who -> knack(at, who, skill)));
        Optional<Ritualist> martyr = assistants.stream()
                .filter(who -> at.step().damage() && assistants.size() >= 3)
                .max(Comparator.comparingInt(who -> who.vitals().endurance()));
        return Stream.concat(salvager.stream(), martyr.stream())
                .anyMatch(who -> who.id().equals(at.me()));
    }

    /** Any chance is worth taking if a miss costs the salvager nothing or fails the ritual. Otherwise it must be fair. */
    static boolean isWorthSalvaging(Standpoint at, Choice salvage) {
        ScriptPart.ShownStep step = at.step();
        boolean anyChanceWillDo = step.onMiss() == Step.OnMiss.FAILURE
                || (!step.damage() && step.conditions().isEmpty());
        Double chance = salvage.chance();
        return chance == null || (anyChanceWillDo ? chance > 0 : chance >= FAIR_CHANCE);
    }

    /** To keep someone standing, to keep the leader clear of conditions, or to spare someone who has less to lose. */
    static boolean isWorthMartyring(Standpoint at) {
        Harm harm = at.ritual().harm();
        if (harm == null || !at.couldBearTheHarm()) {
            return false;
        }
        Ritualist victim = at.sheet(harm.victim());
        boolean sturdier = harm.damage() > 0
                && at.sheet(at.me()).vitals().endurance() - harm.damage()
                        > victim.vitals().endurance();
        return victim.isDown()
                || sturdier
                || (at.leaderIsHarmed() && !harm.conditions().isEmpty());
    }

    /** A bonus, less the 5 by which the DC is higher for the unlearned. */
    private static int knack(Standpoint at, Ritualist who, String skill) {
        return who.bonus(skill)
                - (who.knowledge(at.script().id()).hasLearned(at.script().level()) ? 0 : Attempts.UNLEARNED);
    }
}
