package dev.ritualist.systems.sf1e.begin;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.game.Rite;
import dev.ritualist.systems.sf1e.game.RitualLevel;
import dev.ritualist.systems.sf1e.script.Ritual;
import dev.ritualist.systems.sf1e.script.Skills;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The version of a ritual that was asked for: its level, script, element, CR, optional steps and "see text" check. */
record Version(Library.Entry entry, int level, BeginRitual asked) {
    Ritual ritual() {
        return entry.ritual();
    }

    Optional<Refusal> check() {
        return oneOf(level, entry.levels(), "level")
                .or(() -> oneOf(asked.variant(), variants(), "script"))
                .or(() -> oneOf(asked.element(), ritual().damageTypes().keySet(), "element"))
                .or(() -> oneOf(asked.cr(), crs(), "CR at level " + level))
                .or(() -> Refusal.first(
                        chosenSteps(), step -> oneOf(step, optionalSteps().keySet(), "optional step")))
                .or(() -> Refusal.unless(
                        Skills.isSave(skill()) || Skills.ALL.contains(skill()),
                        "invalid",
                        () -> Words.quote(skill()) + " is not a skill or a save."));
    }

    Rite rite() {
        String variant = variant();
        List<Step> steps = new ArrayList<>(added(true));
        steps.addAll(Copy.first(scripts(), each -> Objects.equals(variant, each.variant()))
                .orElseThrow()
                .steps());
        steps.addAll(added(false));
        return new Rite(
                ritual().id(),
                ritual().name(),
                level,
                ritual().roundSeconds(),
                ritual().description(),
                ritual().lastsSeconds(),
                ritual().assistants(),
                element(),
                cr(),
                Copy.each(steps, this::settled));
    }

    /** The request with every default written out, for a form to start from. */
    BeginRitual spelledOut() {
        return new BeginRitual(
                asked.ritual(),
                level,
                asked.leader(),
                requireNonNullElse(asked.assistants(), List.of()),
                variant(),
                element(),
                cr(),
                asked.optionalSteps(),
                needsSkill() ? skill() : null);
    }

    List<String> variants() {
        return Copy.each(
                Copy.where(scripts(), script -> script.variant() != null), script -> requireNonNull(script.variant()));
    }

    List<String> crs() {
        return ritual().summons() ? RitualLevel.of(level).crs() : List.of();
    }

    /** Their titles, by key. */
    Map<String, String> optionalSteps() {
        Map<String, String> titles = new LinkedHashMap<>();
        ritual().optionalSteps()
                .forEach(optional -> titles.put(key(optional), optional.step().title()));
        return titles;
    }

    boolean needsSkill() {
        return Stream.concat(
                        scripts().stream().flatMap(script -> script.steps().stream()),
                        ritual().optionalSteps().stream().map(Ritual.OptionalStep::step))
                .anyMatch(step -> step.checks().contains(Step.GM_PICKS));
    }

    private List<Ritual.Script> scripts() {
        return Copy.where(ritual().scripts(), script -> script.level() == level);
    }

    private @Nullable String variant() {
        return orFirst(asked.variant(), variants());
    }

    private @Nullable String element() {
        return orFirst(asked.element(), ritual().damageTypes().keySet());
    }

    private @Nullable String cr() {
        return ritual().summons()
                ? requireNonNullElse(asked.cr(), RitualLevel.of(level).highestCr())
                : null;
    }

    private String skill() {
        return requireNonNullElse(asked.skill(), Skills.MYSTICISM);
    }

    private List<String> chosenSteps() {
        return requireNonNullElse(asked.optionalSteps(), List.of());
    }

    private List<Step> added(boolean first) {
        return Copy.each(
                Copy.where(
                        ritual().optionalSteps(),
                        optional -> optional.first() == first && chosenSteps().contains(key(optional))),
                Ritual.OptionalStep::step);
    }

    /** The step with its "see text" check and its element's damage type put in. */
    private Step settled(Step step) {
        String element = element();
        String type = step.damage() && step.damageType() == null && element != null
                ? ritual().damageTypes().get(element)
                : step.damageType();
        List<String> checks = step.checks().contains(Step.GM_PICKS) ? List.of(skill()) : step.checks();
        if (checks.equals(step.checks()) && Objects.equals(type, step.damageType())) {
            return step;
        }
        return new Step(
                step.action(),
                step.custom(),
                checks,
                step.damage(),
                type,
                step.conditions(),
                step.onMiss(),
                step.cost(),
                step.names(),
                step.note(),
                step.noteIsHarm());
    }

    private <T> Optional<Refusal> oneOf(@Nullable T picked, Collection<T> allowed, String what) {
        return Refusal.unless(
                picked == null || allowed.contains(picked),
                "invalid",
                () -> allowed.isEmpty()
                        ? ritual().name() + " has no choice of " + what + "."
                        : "For " + ritual().name() + ", the " + what + " must be "
                                + Words.list(
                                        allowed.stream().map(String::valueOf).toList(), "or") + ".");
    }

    private static @Nullable String orFirst(@Nullable String picked, Collection<String> allowed) {
        return picked != null || allowed.isEmpty() ? picked : allowed.iterator().next();
    }

    private static String key(Ritual.OptionalStep optional) {
        return Words.id(optional.step().title());
    }
}
