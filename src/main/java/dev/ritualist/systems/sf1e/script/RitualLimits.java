package dev.ritualist.systems.sf1e.script;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Refusal;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What a ritual must be, whether it was pasted or sent as a record. */
public final class RitualLimits {
    public static final int HIGHEST_LEVEL = 6;
    public static final int MOST_STEPS = 20;
    public static final int LONGEST_SOURCE = 200;
    public static final List<String> VARIANTS = List.of("primary", "secondary");

    static final int LONGEST_NAME = 80;
    static final int LONGEST_TERM = 40;
    static final long LONGEST_TIME = 1_000 * GameTime.YEAR;

    private static final int LONGEST_DESCRIPTION = 10_000;
    private static final int MOST_ASSISTANTS = 100;
    private static final int MOST_OPTIONAL_STEPS = 6;
    private static final int MOST_DAMAGE_TYPES = 20;
    private static final Pattern TERM = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}'’ -]*");

    private RitualLimits() {}

    public static Optional<Refusal> check(Ritual ritual) {
        String source = ritual.source();
        Long lasts = ritual.lastsSeconds();
        return Refusal.badText(ritual.name(), LONGEST_NAME, "A ritual's name")
                .or(() -> require(!ritual.id().isEmpty(), "A ritual's name needs a letter or a digit."))
                .or(() -> source == null ? Optional.empty() : Refusal.badText(source, LONGEST_SOURCE, "The source"))
                .or(() -> ritual.description().isBlank() && ritual.description().length() <= LONGEST_DESCRIPTION
                        ? Optional.empty()
                        : Refusal.badText(ritual.description(), LONGEST_DESCRIPTION, "The description"))
                .or(() -> scripts(ritual.scripts()))
                .or(() ->
                        assistants(ritual.assistants(), ritual.scripts().get(0).level()))
                .or(() -> time(ritual.roundSeconds(), GameTime.YEAR, "The round length"))
                .or(() -> lasts == null ? Optional.empty() : time(lasts, LONGEST_TIME, "How long the effect lasts"))
                .or(() -> Refusal.outside(
                        ritual.optionalSteps().size(), 0, MOST_OPTIONAL_STEPS, "The number of optional steps"))
                .or(() -> first(
                        ritual.optionalSteps(), optional -> in("An optional step", StepLimits.check(optional.step()))))
                .or(() -> Refusal.outside(
                        ritual.damageTypes().size(), 0, MOST_DAMAGE_TYPES, "The number of damage types"))
                .or(() -> first(ritual.damageTypes().keySet(), choice -> term(choice, "A choice of damage type")))
                .or(() -> first(ritual.damageTypes().values(), type -> lowerTerm(type, "A damage type")));
    }

    private static Optional<Refusal> scripts(List<Ritual.Script> scripts) {
        List<Integer> levels = scripts.stream().map(Ritual.Script::level).toList();
        return Refusal.outside(scripts.size(), 1, 2 * HIGHEST_LEVEL, "The number of scripts")
                .or(() -> first(scripts, script -> script(script, scripts)))
                .or(() -> require(
                        levels.equals(levels.stream().sorted().toList()),
                        "List the scripts from the lowest level up."));
    }

    private static Optional<Refusal> script(Ritual.Script script, List<Ritual.Script> all) {
        String variant = script.variant();
        long rivals = all.stream()
                .filter(other ->
                        other.level() == script.level() && (variant == null || variant.equals(other.variant())))
                .count();
        List<Step> steps = script.steps();
        return Refusal.outside(script.level(), 1, HIGHEST_LEVEL, "A ritual's level")
                .or(() -> require(
                        variant == null || VARIANTS.contains(variant),
                        "A script's variant is \"primary\" or \"secondary\"."))
                .or(() -> require(
                        rivals == 1,
                        "Level " + script.level()
                                + " has more than one script. Keep one, or make them primary and secondary."))
                .or(() -> Refusal.outside(steps.size(), 1, MOST_STEPS, "The number of steps in a script"))
                .or(() -> first(
                        IntStream.range(0, steps.size()).boxed().toList(),
                        i -> in("Step " + (i + 1) + " at level " + script.level(), StepLimits.check(steps.get(i)))));
    }

    private static Optional<Refusal> assistants(Assistants entry, int lowestLevel) {
        Integer most = entry.most();
        return Refusal.outside(entry.least(), 0, MOST_ASSISTANTS, "The least number of assistants")
                .or(() -> most == null
                        ? require(!entry.perLevel(), "Assistants per level need a number.")
                        : Refusal.outside(most, 0, MOST_ASSISTANTS, "The greatest number of assistants"))
                .or(() -> require(
                        entry.least() <= entry.most(lowestLevel, MOST_ASSISTANTS),
                        "The ritual needs more assistants than it allows."));
    }

    static Optional<Refusal> time(long seconds, long longest, String what) {
        return require(
                seconds >= 1 && seconds <= longest,
                what + " must be from 1 second to " + GameTime.words(longest) + ".");
    }

    static Optional<Refusal> lowerTerm(String term, String what) {
        return term(term, what)
                .or(() -> require(
                        term.equals(term.toLowerCase(Locale.ROOT)),
                        what + " must be in lower case, unlike \"" + term + "\"."));
    }

    static Optional<Refusal> require(boolean allowed, String message) {
        return Refusal.unless(allowed, "invalid", () -> message);
    }

    static <T> Optional<Refusal> first(Collection<T> items, Function<T, Optional<Refusal>> check) {
        return items.stream().map(check).flatMap(Optional::stream).findFirst();
    }

    private static Optional<Refusal> term(String term, String what) {
        return Refusal.badText(term, LONGEST_TERM, what)
                .or(() ->
                        require(TERM.matcher(term).matches(), what + " must be plain words, unlike \"" + term + "\"."));
    }

    private static Optional<Refusal> in(String place, Optional<Refusal> refusal) {
        return refusal.map(reason -> new Refusal(reason.code(), place + ": " + reason.message()));
    }
}
