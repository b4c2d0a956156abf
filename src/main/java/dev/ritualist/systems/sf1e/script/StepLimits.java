package dev.ritualist.systems.sf1e.script;

import static dev.ritualist.systems.sf1e.script.RitualLimits.first;
import static dev.ritualist.systems.sf1e.script.RitualLimits.lowerTerm;
import static dev.ritualist.systems.sf1e.script.RitualLimits.require;

import dev.ritualist.rules.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What one step must be. */
public final class StepLimits {
    private static final int LONGEST_WORDS = 500;
    private static final int MOST_CONDITIONS = 6;
    private static final int MOST_RESOLVE = 20;
    private static final long MOST_CREDITS = 999_999_999;
    private static final Pattern PROFESSION =
            Pattern.compile(Skills.PROFESSION + "[\\p{L}\\p{N}&&[^\\p{Ll}]][\\p{L}\\p{M}\\p{N}]{0,39}");

    private StepLimits() {}

    public static Optional<Refusal> check(Step step) {
        Step.Custom custom = step.custom();
        Step.Cost cost = step.cost();
        return require(
                        (custom != null) == (step.action() == StepAction.CUSTOM_ACTION),
                        "A custom action needs a name, and a standard action has its own.")
                .or(() -> custom == null
                        ? Optional.empty()
                        : Refusal.badText(custom.name(), RitualLimits.LONGEST_NAME, "A custom action's name"))
                .or(() -> fitsAction(step))
                .or(() -> checks(step.checks()))
                .or(() -> cost == null ? Optional.empty() : cost(cost))
                .or(() -> words(step.names(), "What must be named"))
                .or(() -> miss(step));
    }

    private static Optional<Refusal> fitsAction(Step step) {
        boolean rolls = !step.checks().isEmpty();
        boolean pays = step.cost() != null;
        Optional<Refusal> misfit = switch (step.action()) {
            case SACRIFICE ->
                require(pays && !rolls, "Sacrifice needs a cost, such as items or Resolve, and has no roll.");
            case PREPARE_THE_AREA -> require(pays != rolls, "Prepare the Area needs either a roll or a cost.");
            case SPEAK_THE_NAME -> require(!pays, "Speak the Name has no cost. Add a Sacrifice step.");
            case CUSTOM_ACTION -> require(!pays || !rolls, "A custom action may have a roll or a cost, but not both.");
            default -> require(rolls && !pays, step.title() + " needs a skill or a save, and has no cost.");
        };
        return misfit.or(() -> require(
                step.names() == null || step.action() == StepAction.SPEAK_THE_NAME,
                "Only Speak the Name asks for a name."));
    }

    private static Optional<Refusal> checks(List<String> checks) {
        return Refusal.outside(checks.size(), 0, Skills.ALL.size(), "The number of skills in a step")
                .or(() -> first(checks, key -> Refusal.badText(key, RitualLimits.LONGEST_NAME, "A skill")))
                .or(() -> first(
                        checks,
                        key -> Skills.isSave(key) || key.equals(Step.GM_PICKS)
                                ? require(
                                        checks.size() == 1,
                                        "A step rolls one save, or a choice of skills, or what the GM picks.")
                                : require(
                                        Skills.ALL.contains(key)
                                                || PROFESSION.matcher(key).matches(),
                                        "\"" + key + "\" is not a skill or a save.")))
                .or(() -> require(Set.copyOf(checks).size() == checks.size(), "A step lists each skill once."));
    }

    private static Optional<Refusal> cost(Step.Cost cost) {
        Long credits = cost.credits();
        return Refusal.outside(cost.resolve(), 0, MOST_RESOLVE, "The Resolve Points in a cost")
                .or(() -> require(
                        cost.resolve() > 0 || cost.items() || cost.offering() != null,
                        "A cost needs Resolve, items or an offering."))
                .or(() -> require(credits == null || cost.items(), "Only items have a price."))
                .or(() -> credits == null
                        ? Optional.empty()
                        : Refusal.outside(credits, 1, MOST_CREDITS, "A price in credits"))
                .or(() -> words(cost.offering(), "An offering"));
    }

    private static Optional<Refusal> miss(Step step) {
        String type = step.damageType();
        List<Step.Affliction> conditions = step.conditions();
        boolean harmless =
                !step.damage() && conditions.isEmpty() && step.note() == null && step.onMiss() == Step.OnMiss.CONTINUE;
        return require(
                        harmless || !step.checks().isEmpty(),
                        "A step with no roll cannot be missed, so it has no consequences.")
                .or(() -> require(type == null || step.damage(), "Only a step that deals damage has a damage type."))
                .or(() -> type == null ? Optional.empty() : lowerTerm(type, "A damage type"))
                .or(() -> Refusal.outside(conditions.size(), 0, MOST_CONDITIONS, "The number of conditions in a step"))
                .or(() -> first(conditions, StepLimits::condition))
                .or(() -> require(
                        conditions.stream()
                                        .map(Step.Affliction::name)
                                        .distinct()
                                        .count()
                                == conditions.size(),
                        "A step lists each condition once."))
                .or(() -> require(step.note() != null || !step.noteIsHarm(), "Only a note can be marked as harm."))
                .or(() -> words(step.note(), "A note"));
    }

    private static Optional<Refusal> condition(Step.Affliction condition) {
        Long seconds = condition.seconds();
        return lowerTerm(condition.name(), "A condition")
                .or(() -> seconds == null
                        ? Optional.empty()
                        : RitualLimits.time(seconds, RitualLimits.LONGEST_TIME, "A condition's length"));
    }

    private static Optional<Refusal> words(@Nullable String words, String what) {
        return words == null ? Optional.empty() : Refusal.badText(words, LONGEST_WORDS, what);
    }
}
