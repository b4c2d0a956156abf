package dev.ritualist.systems.sf1e.begin;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Headcount;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.game.Rite;
import dev.ritualist.systems.sf1e.game.RitualLevel;
import dev.ritualist.systems.sf1e.party.Knowledge;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.script.Ritual;
import dev.ritualist.systems.sf1e.script.Skills;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A request to begin, with whatever it leaves out filled in. */
record Plan(Game game, Library.Entry entry, Ritualist leader, BeginRitual asked) {
    int level() {
        return asked.level() != null
                ? asked.level()
                : entry.levelWithin(knowledge().highest()).orElse(entry.lowest());
    }

    List<String> assistants() {
        return requireNonNullElse(asked.assistants(), List.of());
    }

    Headcount headcount() {
        return Headcount.of(game, rite(), leader);
    }

    Optional<Refusal> check() {
        return misfit().or(this::access).or(this::beyondEntry).or(this::beyondRanks);
    }

    /** Whatever was asked for that this ritual or this party does not have. */
    Optional<Refusal> misfit() {
        Ritual ritual = entry.ritual();
        return oneOf(asked.level(), entry.levels(), "level")
                .or(() -> oneOf(asked.variant(), variants(), "script"))
                .or(() -> oneOf(asked.element(), ritual.damageTypes().keySet(), "element"))
                .or(() -> oneOf(asked.cr(), crs(), "CR at level " + level()))
                .or(() -> optionalSteps().stream()
                        .flatMap(step -> oneOf(step, offeredSteps().keySet(), "optional step").stream())
                        .findFirst())
                .or(() -> Refusal.unless(
                        Skills.isSave(skill()) || Skills.ALL.contains(skill()),
                        "invalid",
                        () -> "\"" + skill() + "\" is not a skill or a save."))
                .or(() -> assistants().stream()
                        .flatMap(id -> Require.character(game, id).stream())
                        .findFirst())
                .or(() -> Refusal.unless(
                        !assistants().contains(leader.id())
                                && Set.copyOf(assistants()).size()
                                        == assistants().size(),
                        "invalid",
                        () -> "Each character takes one place: as the leader, or as an assistant."));
    }

    Optional<Refusal> access() {
        return Require.access(game, leader.id(), entry.id(), entry.name(), level());
    }

    Optional<Refusal> beyondEntry() {
        return headcount()
                .tooFew(assistants().size())
                .or(() -> headcount().beyondEntry(assistants().size()));
    }

    Optional<Refusal> beyondRanks() {
        return headcount().beyondRanks(assistants().size());
    }

    Rite rite() {
        Ritual ritual = entry.ritual();
        List<Step> script = scripts().stream()
                .filter(each -> asked.variant() == null || asked.variant().equals(each.variant()))
                .findFirst()
                .orElseThrow()
                .steps();
        List<Step> steps = Stream.of(added(true), script, added(false))
                .flatMap(List::stream)
                .map(this::settled)
                .toList();
        return new Rite(
                entry.id(),
                ritual.name(),
                level(),
                ritual.roundSeconds(),
                ritual.description(),
                ritual.lastsSeconds(),
                ritual.assistants(),
                element(),
                cr(),
                steps);
    }

    /** The request with every default written out, for a form to start from. */
    BeginRitual spelledOut() {
        String variant = asked.variant() != null
                ? asked.variant()
                : variants().stream().findFirst().orElse(null);
        return new BeginRitual(
                entry.id(),
                level(),
                leader.id(),
                assistants(),
                variant,
                element(),
                cr(),
                asked.optionalSteps(),
                needsSkill() ? skill() : null);
    }

    BeginRitual suggested() {
        int level =
                entry.levelWithin(requireNonNullElse(knowledge().learned(), 0)).orElseGet(this::level);
        int room = new Plan(game, entry, leader, BeginRitual.of(entry.id(), level, leader.id(), List.of()))
                .headcount()
                .most();
        List<String> ablest = game.party().values().stream()
                .filter(who -> !who.id().equals(leader.id()) && who.canAct())
                .sorted(Comparator.comparingInt(who -> -who.bonus(Skills.MYSTICISM)))
                .limit(room)
                .map(Ritualist::id)
                .toList();
        return BeginRitual.of(
                entry.id(),
                level,
                leader.id(),
                game.party().keySet().stream().filter(ablest::contains).toList());
    }

    List<String> variants() {
        return scripts().stream()
                .map(Ritual.Script::variant)
                .filter(Objects::nonNull)
                .toList();
    }

    List<String> crs() {
        return entry.ritual().summons() ? RitualLevel.of(level()).crs() : List.of();
    }

    /** The titles of the optional steps, by key. */
    Map<String, String> offeredSteps() {
        Map<String, String> titles = new LinkedHashMap<>();
        entry.ritual()
                .optionalSteps()
                .forEach(optional -> titles.put(key(optional), optional.step().title()));
        return titles;
    }

    boolean needsSkill() {
        return Stream.concat(
                        scripts().stream().flatMap(script -> script.steps().stream()),
                        entry.ritual().optionalSteps().stream().map(Ritual.OptionalStep::step))
                .anyMatch(step -> step.checks().contains(Step.GM_PICKS));
    }

    private Knowledge knowledge() {
        return leader.knowledge(entry.id());
    }

    private List<Ritual.Script> scripts() {
        return entry.ritual().scripts().stream()
                .filter(script -> script.level() == level())
                .toList();
    }

    private @Nullable String element() {
        return asked.element() != null
                ? asked.element()
                : entry.ritual().damageTypes().keySet().stream().findFirst().orElse(null);
    }

    private @Nullable String cr() {
        return asked.cr() != null || !entry.ritual().summons()
                ? asked.cr()
                : RitualLevel.of(level()).highestCr();
    }

    private String skill() {
        return requireNonNullElse(asked.skill(), Skills.MYSTICISM);
    }

    private List<String> optionalSteps() {
        return requireNonNullElse(asked.optionalSteps(), List.of());
    }

    private List<Step> added(boolean first) {
        return entry.ritual().optionalSteps().stream()
                .filter(optional -> optional.first() == first && optionalSteps().contains(key(optional)))
                .map(Ritual.OptionalStep::step)
                .toList();
    }

    /** The step with its "see text" check and its element's damage type put in. */
    private Step settled(Step step) {
        String element = element();
        String type = step.damage() && step.damageType() == null && element != null
                ? entry.ritual().damageTypes().get(element)
                : step.damageType();
        List<String> checks = step.checks().contains(Step.GM_PICKS) ? List.of(skill()) : step.checks();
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

    private static String key(Ritual.OptionalStep optional) {
        return Words.id(optional.step().title());
    }

    private <T> Optional<Refusal> oneOf(@Nullable T picked, Collection<T> allowed, String what) {
        return Refusal.unless(
                picked == null || allowed.contains(picked),
                "invalid",
                () -> allowed.isEmpty()
                        ? entry.name() + " has no choice of " + what + "."
                        : "For " + entry.name() + ", the " + what + " must be "
                                + Words.list(
                                        allowed.stream().map(String::valueOf).toList(), "or") + ".");
    }
}
