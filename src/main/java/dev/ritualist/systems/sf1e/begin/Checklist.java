package dev.ritualist.systems.sf1e.begin;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Preview.Requirement;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Heal;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Rite;
import dev.ritualist.systems.sf1e.game.Waiver;
import dev.ritualist.systems.sf1e.gm.GiveCredits;
import dev.ritualist.systems.sf1e.gm.GrantScript;
import dev.ritualist.systems.sf1e.gm.Waive;
import dev.ritualist.systems.sf1e.party.Knowledge;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.script.Skills;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a planned ritual needs, from its beginning to its last step, and how the GM can supply what is lacking. */
record Checklist(Plan plan, Sight sight) {
    List<Requirement> lines() {
        Rite rite = plan.version().rite();
        Ritualist leader = plan.leader();
        List<Requirement> lines = new ArrayList<>();
        lines.add(script());
        leader.disability()
                .ifPresent(why -> lines.add(line("leader", false, leader.name() + " is " + why + ", and cannot act.")));
        lines.add(line(
                "assistants",
                plan.beyondEntry(),
                "Assistants: " + plan.assistants().size() + ". The ritual takes "
                        + plan.entry().assistants() + ".",
                waive(Waiver.ASSISTANTS)));
        int toLead = Math.max(plan.assistants().size(), plan.headcount().least());
        if (toLead > 0) {
            lines.add(line(
                    "ranks",
                    plan.headcount().beyondRanks(toLead),
                    leader.name() + " can lead " + Words.count(toLead, "assistant") + ".",
                    waive(Waiver.RANKS)));
        }
        if (!plan.game().waives(rite.id(), Waiver.COST)) {
            money(rite.steps().stream().mapToLong(rite::price).sum()).ifPresent(lines::add);
            resolve(rite.steps().stream().mapToInt(rite::resolve).sum()).ifPresent(lines::add);
        }
        rite.steps().stream()
                .flatMap(step -> training(step).stream())
                .distinct()
                .forEach(lines::add);
        return lines;
    }

    private Requirement script() {
        Ritualist leader = plan.leader();
        Knowledge knowledge = leader.knowledge(plan.entry().id());
        String held = knowledge.highest() >= plan.level() ? " holds the script" : " needs no script";
        String met = leader.name()
                + (knowledge.hasLearned(plan.level())
                        ? " has learned it."
                        : held + ", but has not learned it, so the rolls are 5 harder.");
        Choice grant = Choice.of(
                new GrantScript(leader.id(), plan.entry().id(), plan.level(), false),
                "Give " + leader.name() + " the script");
        return line("script", plan.access(), met, grant, waive(Waiver.SCRIPT));
    }

    private Optional<Requirement> money(long price) {
        long purse = party().mapToLong(Ritualist::credits).sum();
        String text = "It takes items or credits worth " + Words.number(price) + ", and the circle has "
                + Words.count(purse, "credit") + ".";
        Choice give = Choice.of(
                new GiveCredits(plan.leader().id(), price - purse),
                "Give " + plan.leader().name() + " " + Words.count(price - purse, "credit"));
        return price == 0
                ? Optional.empty()
                : Optional.of(line("money", purse >= price, text, give, waive(Waiver.COST)));
    }

    private Optional<Requirement> resolve(int points) {
        Ritualist leader = plan.leader();
        int lacking = points - leader.resolve().current();
        String text = "It takes " + Words.count(points, "Resolve Point") + ", and " + leader.name() + " has "
                + leader.resolve().current() + ".";
        Choice restore = Choice.of(
                new Heal<Game>(leader.id(), lacking, "resolve"), "Restore " + Words.count(lacking, "Resolve Point"));
        Choice[] fixes = points <= leader.resolve().max()
                ? new Choice[] {restore, waive(Waiver.COST)}
                : new Choice[] {waive(Waiver.COST)};
        return points == 0 ? Optional.empty() : Optional.of(line("resolve", lacking <= 0, text, fixes));
    }

    private Optional<Requirement> training(Step step) {
        if (step.checks().isEmpty()
                || !step.checks().stream().allMatch(Skills::needsTraining)
                || plan.game().waives(plan.entry().id(), Waiver.RANKS)) {
            return Optional.empty();
        }
        boolean met = (step.leaderOnly() ? Stream.of(plan.leader()) : party())
                .anyMatch(who -> step.checks().stream().anyMatch(who::canAttempt));
        String text =
                step.title() + " needs " + (step.leaderOnly() ? plan.leader().name() : "someone") + " to be trained in "
                        + Words.list(step.checks().stream().map(Skills::title).toList(), "or") + ".";
        return Optional.of(line("training", met, text, waive(Waiver.RANKS)));
    }

    private Stream<Ritualist> party() {
        return Stream.concat(
                Stream.of(plan.leader()), plan.assistants().stream().map(plan.game()::character));
    }

    private Choice waive(Waiver requirement) {
        return Choice.of(new Waive(requirement, plan.entry().id(), false), "Waive it");
    }

    private Requirement line(String about, Optional<Refusal> lack, String met, Choice... fixes) {
        return line(about, lack.isEmpty(), lack.map(Refusal::message).orElse(met), fixes);
    }

    private Requirement line(String about, boolean met, String text, Choice... fixes) {
        return new Requirement(about, text, met, met || !sight.gm() ? List.of() : List.of(fixes));
    }
}
