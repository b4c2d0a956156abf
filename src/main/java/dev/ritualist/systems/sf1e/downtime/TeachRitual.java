package dev.ritualist.systems.sf1e.downtime;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.game.Pursuit;
import dev.ritualist.systems.sf1e.game.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A week, and one Mysticism check by the teacher: all the pupils learn, or none. With no level, it is the highest that
 * the teacher has learned.
 */
public record TeachRitual(
        String actor, String ritual, @Nullable Integer level, List<String> pupils, boolean plan) implements Activity {

    /** For each ritual that they could teach to someone, a lesson for the first who needs it. */
    static List<TeachRitual> open(Game game, String actor) {
        List<String> busy = Downtime.busy(game, actor);
        List<TeachRitual> open = new ArrayList<>();
        for (Library.Entry entry : game.library().heldBy(game.character(actor))) {
            TeachRitual lesson = new TeachRitual(actor, entry.id(), null, List.of(), false);
            if (!lesson.learned(game).isEmpty()) {
                Copy.first(lesson.lacking(game), id -> game.character(id).canAct() && !busy.contains(id))
                        .ifPresent(pupil -> open.add(new TeachRitual(actor, entry.id(), null, List.of(pupil), false)));
            }
        }
        return open;
    }

    @Override
    public Optional<Refusal> barred(Game game) {
        List<Integer> learned = learned(game);
        List<String> taught = Downtime.others(actor, pupils);
        int ranks = game.character(actor).mysticismRanks();
        return Refusal.unless(
                        level == null ? !learned.isEmpty() : learned.contains(level),
                        "no-access",
                        () -> game.name(actor) + " has not learned that ritual"
                                + (level == null ? "." : " at level " + level + "."))
                .or(() -> Downtime.trained(game, actor))
                .or(() -> Refusal.unless(
                        taught.size() <= ranks,
                        "too-many-pupils",
                        () -> game.name(actor) + " has " + Words.count(ranks, "rank")
                                + " in Mysticism, and cannot teach " + Words.count(taught.size(), "pupil") + "."))
                .or(() -> Refusal.first(taught, id -> Roster.has(game, id).or(() -> Require.able(game, id))))
                .or(() -> Refusal.unless(
                        taught.stream().anyMatch(lacking(game)::contains),
                        "no-need",
                        () -> "Pick a pupil who has yet to learn "
                                + lesson(game).words() + "."));
    }

    @Override
    public Pursuit pursuit(Game game) {
        List<String> taught = Downtime.others(actor, pupils);
        String words = "teach " + lesson(game).words() + " to "
                + Words.list(taught.stream().map(game::name).toList());
        return Pursuit.of(Pursuit.Kind.TEACH, ritual, taught(game), taught, words, GameTime.WEEK);
    }

    @Override
    public void carryOut(Play<Game> play, long end) {
        lesson(play.game())
                .give(
                        play,
                        actor,
                        "teaches",
                        pupils.stream()
                                .distinct()
                                .filter(lacking(play.game())::contains)
                                .toList());
    }

    @Override
    public String label(Game game) {
        return "Teach a ritual";
    }

    @Override
    public Choice terms(Game game, Sight sight) {
        return Downtime.terms(game, this, taught(game), "A week", sight);
    }

    @Override
    public List<Field> fields(Game game) {
        List<Library.Entry> rituals = open(game, actor).stream()
                .flatMap(lesson -> game.library().find(lesson.ritual).stream())
                .toList();
        return Fields.useful(
                Library.field(rituals),
                Lesson.field(learned(game)),
                Field.of(
                        "pupils",
                        "Pupils",
                        Field.Kind.MANY,
                        Fields.options(
                                Downtime.others(actor, List.copyOf(game.party().keySet())), game::name)));
    }

    private List<Integer> learned(Game game) {
        return Lesson.levels(
                game, ritual, game.character(actor).knowledge(ritual).learned());
    }

    private int taught(Game game) {
        return level == null ? learned(game).get(0) : level;
    }

    private List<String> lacking(Game game) {
        int taught = taught(game);
        return Copy.where(
                game.party().keySet(),
                id -> !game.character(id).knowledge(ritual).hasLearned(taught));
    }

    private Lesson lesson(Game game) {
        return Lesson.of(game, ritual, taught(game));
    }
}
