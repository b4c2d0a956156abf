package dev.ritualist.systems.sf1e.view;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Dcs;
import dev.ritualist.systems.sf1e.game.Rite;
import dev.ritualist.systems.sf1e.script.Skills;
import dev.ritualist.systems.sf1e.script.Step;
import dev.ritualist.systems.sf1e.script.StepAction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The view's {@code script} part. */
public record ScriptPart(
        String id,
        String name,
        int level,
        long roundSeconds,
        String description,
        String damage,
        @Nullable Dcs dcs,
        @Nullable String element,
        @Nullable String cr,
        List<ShownStep> steps) {

    /** A step in facts, and in words: what it {@code asks} for, and what a miss {@code risks}. */
    public record ShownStep(
            StepAction action,
            String title,
            boolean leaderOnly,
            List<String> checks,
            boolean damage,
            @Nullable String damageType,
            List<Step.Affliction> conditions,
            Step.OnMiss onMiss,
            @Nullable Long price,
            @Nullable Integer resolve,
            @Nullable String note,
            String asks,
            @Nullable String risks) {}

    public static ScriptPart of(Rite rite, Dcs dcs, Sight sight) {
        List<ShownStep> steps =
                rite.steps().stream().map(step -> shown(rite, step)).toList();
        return new ScriptPart(
                rite.id(),
                rite.name(),
                rite.level(),
                rite.roundSeconds(),
                rite.description(),
                rite.damage().toString(),
                sight.dc(dcs),
                rite.element(),
                rite.cr(),
                steps);
    }

    private static ShownStep shown(Rite rite, Step step) {
        long price = rite.price(step);
        int resolve = rite.resolve(step);
        return new ShownStep(
                step.action(),
                step.title(),
                step.leaderOnly(),
                step.checks(),
                step.damage(),
                step.damageType(),
                step.conditions(),
                step.onMiss(),
                price == 0 ? null : price,
                resolve == 0 ? null : resolve,
                step.note(),
                asks(rite, step),
                risks(rite, step));
    }

    private static String asks(Rite rite, Step step) {
        List<String> asks = new ArrayList<>();
        if (step.action() == StepAction.SPEAK_THE_NAME) {
            asks.add(requireNonNullElse(step.names(), "a name"));
        }
        if (!step.checks().isEmpty()) {
            asks.add(Words.list(step.checks().stream().map(Skills::title).toList(), "or"));
        }
        String offering = step.cost() == null ? null : step.cost().offering();
        if (rite.price(step) > 0) {
            asks.add(requireNonNullElse(offering, "items") + " worth " + Words.count(rite.price(step), "credit"));
        } else if (offering != null) {
            asks.add(offering);
        }
        if (rite.resolve(step) > 0) {
            asks.add(Words.count(rite.resolve(step), "Resolve Point"));
        }
        return asks.isEmpty() ? "no roll" : Words.list(asks);
    }

    private static @Nullable String risks(Rite rite, Step step) {
        List<String> risks = new ArrayList<>();
        if (step.damage()) {
            risks.add(rite.damage() + (step.damageType() == null ? "" : " " + step.damageType()) + " damage");
        }
        step.conditions().forEach(condition -> risks.add(condition.name() + Expiry.words(condition.seconds(), 0)));
        if (step.note() != null) {
            risks.add(step.note());
        }
        if (step.onMiss() != Step.OnMiss.CONTINUE) {
            risks.add(step.onMiss() == Step.OnMiss.RETRY ? "retry" : "failure");
        }
        return risks.isEmpty() ? null : String.join(", ", risks);
    }
}
