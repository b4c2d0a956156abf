package dev.ritualist.systems.sf1e.downtime;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.rules.world.Time;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.party.Bonuses;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Days that the party spends together. The clock moves once, by the longest activity. */
final class Downtime {
    static final Field PLAN = Field.of("plan", "Wait, so that others can spend the same time", Field.Kind.TOGGLE);

    /** What an activity would be, take and risk. */
    public record Prospect(
            String words,
            @Nullable String terms,
            @Nullable Double chance,
            @Nullable String stakes) {}

    private Downtime() {}

    static Optional<Refusal> barred(Game game, Activity activity) {
        return Roster.has(game, activity.actor())
                .or(() -> Require.able(game, activity.actor()))
                .or(() -> activity.barred(game));
    }

    /** Nobody does two things in one downtime. An activity takes the place of its actor's own plan. */
    static Optional<Refusal> clash(Game game, Activity activity) {
        return game.plans().isEmpty()
                ? Optional.empty()
                : Refusal.first(standing(game, activity.actor()), other -> overlap(game, activity, other));
    }

    /** Whose time is taken by the plans of all but this character. */
    static List<String> busy(Game game, String except) {
        return game.plans().isEmpty()
                ? List.of()
                : standing(game, except).stream()
                        .flatMap(plan -> plan.occupies(game).stream())
                        .toList();
    }

    /** Carries out this activity, if there is one, and every plan. Each check is rolled as things stand now. */
    static void spend(Play<Game> play, @Nullable Activity first) {
        Game game = play.game();
        List<Activity> going = new ArrayList<>(Stream.ofNullable(first).toList());
        game.plans().forEach((id, pursuit) -> {
            if (first == null || !first.actor().equals(id)) {
                Activity plan = Activity.of(id, pursuit);
                barred(game, plan)
                        .or(() -> Refusal.first(going, other -> overlap(game, plan, other)))
                        .ifPresentOrElse(
                                why -> play.happen(new DowntimeEvent.PlanFellThrough(id, pursuit.words())),
                                () -> going.add(plan));
            }
        });
        long seconds = going.stream()
                .mapToLong(each -> each.pursuit(game).seconds())
                .max()
                .orElseThrow();
        play.happen(new DowntimeEvent.DowntimeSpent(
                going.stream().flatMap(each -> each.occupies(game).stream()).toList(), seconds));
        going.forEach(each -> each.carryOut(play, game.clock() + seconds));
        Time.pass(play, seconds);
    }

    /** The plans that could be carried out now, but for this character's. */
    static List<Activity> standing(Game game, @Nullable String except) {
        return game.plans().entrySet().stream()
                .filter(plan -> !plan.getKey().equals(except))
                .map(plan -> Activity.of(plan.getKey(), plan.getValue()))
                .filter(plan -> barred(game, plan).isEmpty())
                .toList();
    }

    static Prospect prospect(Game game, Activity activity, Sight sight) {
        Choice terms = activity.terms(game, sight);
        return new Prospect(activity.pursuit(game).words(), terms.detail(), terms.chance(), terms.stakes());
    }

    /** Learning, teaching and scribing all take Mysticism against 10 + 3 for each level. */
    static Attempt study(Game game, String id, int level) {
        return new Attempt(
                id,
                Skills.title(Skills.MYSTICISM),
                Bonuses.on(Skills.MYSTICISM, game.character(id), List.of()),
                10 + 3 * level,
                Attempt.BY_TOTAL);
    }

    static Choice terms(Game game, Activity activity, int level, String cost, Sight sight) {
        Choice choice = study(game, activity.actor(), level).offer(activity, activity.label(game), sight);
        return choice.withDetail(cost + " · " + choice.detail());
    }

    static Optional<Refusal> trained(Game game, String id) {
        return Refusal.unless(
                game.character(id).canAttempt(Skills.MYSTICISM),
                "untrained",
                () -> "Mysticism needs training, and " + game.name(id) + " has no ranks in it.");
    }

    /** A list of others as it was sent, with each once. */
    static List<String> others(String actor, @Nullable List<String> listed) {
        return listed == null ? List.of() : Copy.where(new LinkedHashSet<>(listed), id -> !id.equals(actor));
    }

    private static Optional<Refusal> overlap(Game game, Activity one, Activity other) {
        return one.occupies(game).stream()
                .filter(other.occupies(game)::contains)
                .findFirst()
                .map(id -> new Refusal(
                        "busy",
                        game.name(id) + "'s time is taken: " + game.name(other.actor()) + " plans to "
                                + other.pursuit(game).words() + "."));
    }
}
