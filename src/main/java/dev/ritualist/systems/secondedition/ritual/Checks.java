package dev.ritualist.systems.secondedition.ritual;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.check.Skills;
import dev.ritualist.systems.secondedition.check.Stacking;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Rite;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.game.Task;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.spell.Outcomes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A ritual's checks: who is best placed for each, and what the secondary ones do to the primary. */
public final class Checks {
    private static final int CRITICAL_HELP = 2;
    private static final int HINDRANCE = -4;

    /** Someone's try at a secondary check, by its index. */
    public record Turn(int check, String caster, String skill, int margin) {}

    private Checks() {}

    /** The skills that this character could use where these are asked for. */
    public static List<String> skills(Creature who, List<String> asked, @Nullable String except) {
        List<String> own = Copy.where(who.skills().keySet(), Skills::isSkill);
        Set<String> allowed = new LinkedHashSet<>();
        for (String skill : asked.isEmpty() ? List.of(Skills.ANY) : asked) {
            switch (skill) {
                case Skills.ANY -> {
                    allowed.addAll(own);
                    allowed.addAll(Skills.STANDARD);
                }
                case Skills.LORE -> {
                    List<String> lores = Copy.where(own, Skills::isLore);
                    allowed.addAll(lores.isEmpty() ? List.of(skill) : lores);
                }
                default -> allowed.add(skill);
            }
        }
        allowed.remove(except);
        List<String> best = new ArrayList<>(allowed);
        best.sort(Comparator.comparingInt(skill -> -who.bonus(skill)));
        return List.copyOf(best);
    }

    /** Such as "Arcana +14". */
    static String bonusWords(Creature who, String key) {
        return Words.title(key) + " " + Words.signed(who.bonus(key));
    }

    /** Shares out the open checks, with a different caster for each. The one that most needs its best caster goes first. */
    public static List<Turn> suggested(Game game, Ceremony ceremony) {
        List<Turn> left = new ArrayList<>(ceremony.free().stream()
                .filter(game::isCharacter)
                .flatMap(id -> open(game, ceremony, id).stream())
                .sorted(Comparator.comparingInt(turn -> -turn.margin))
                .toList());
        List<Turn> turns = new ArrayList<>();
        while (!left.isEmpty()) {
            Turn next = left.stream()
                    .collect(Collectors.groupingBy(Turn::check, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .max(Comparator.comparingInt(Checks::lead))
                    .orElseThrow()
                    .get(0);
            turns.add(next);
            left.removeIf(turn -> turn.check == next.check || turn.caster.equals(next.caster));
        }
        return turns;
    }

    /** How far the best at a check is ahead of the next best. */
    private static int lead(List<Turn> rivals) {
        return rivals.size() < 2 ? 0 : rivals.get(0).margin - rivals.get(1).margin;
    }

    /** Each open check, with this caster's best skill for it. */
    static List<Turn> open(Game game, Ceremony ceremony, String id) {
        Creature who = game.member(id);
        List<Task> tasks = ceremony.circle().checks();
        return IntStream.range(0, tasks.size())
                .filter(index -> tasks.get(index).isOpen())
                .mapToObj(index -> {
                    Task task = tasks.get(index);
                    String skill = skills(who, task.skills(), task.except()).get(0);
                    return new Turn(index, id, skill, who.bonus(skill) - task.dc());
                })
                .toList();
    }

    static Attempt secondary(Game game, Ceremony ceremony, String id, Task task, String skill) {
        return Tally.attempt(game.member(id), skill, throughout(game, ceremony, id), task.dc(), 0);
    }

    static Attempt primary(Game game, Ceremony ceremony) {
        Rite rite = ceremony.rite();
        List<Bonus> bonuses = Stream.concat(
                        throughout(game, ceremony, rite.primary()).stream(), results(game, ceremony).stream())
                .toList();
        return Tally.attempt(
                game.member(rite.primary()),
                rite.skill(),
                bonuses,
                ceremony.circle().dc(),
                -drops(ceremony));
    }

    /** What the secondary results give. They are circumstance modifiers, unless the table has them all add up. */
    public static List<Bonus> results(Game game, Ceremony ceremony) {
        String type = game.rules().secondaryResultsStack() ? null : Stacking.CIRCUMSTANCE;
        return outcomes(ceremony)
                .filter(outcome -> outcome != Outcome.SUCCESS)
                .map(outcome -> new Bonus(
                        "secondary " + Jargon.lower(outcome),
                        type,
                        outcome.passed() ? CRITICAL_HELP : HINDRANCE,
                        Bonus.ALL,
                        null))
                .toList();
    }

    /** Each critical failure costs the primary check a degree. */
    public static int drops(Ceremony ceremony) {
        return (int) outcomes(ceremony).filter(Outcome.CRITICAL_FAILURE::equals).count();
    }

    public static Optional<String> effect(Rite rite, Outcome degree) {
        return Optional.ofNullable(rite.ritual().outcomes())
                .flatMap(all -> all.of(degree))
                .map(Outcomes.Result::text);
    }

    private static Stream<Outcome> outcomes(Ceremony ceremony) {
        return ceremony.circle().checks().stream().flatMap(task -> Stream.ofNullable(task.outcome()));
    }

    /** Only what was there at the start, and still is, counts. */
    private static List<Bonus> throughout(Game game, Ceremony ceremony, String id) {
        List<Bonus> atStart = ceremony.rite().carried().getOrDefault(id, List.of());
        return Tally.carried(game, game.member(id)).stream()
                .filter(atStart::contains)
                .toList();
    }
}
