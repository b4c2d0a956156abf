package dev.ritualist.systems.sf1e.downtime;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.game.Pursuit;
import dev.ritualist.systems.sf1e.party.Knowledge;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A week with the script, and a Mysticism check. With no level, it is the highest that the script allows. */
public record LearnRitual(
        String actor, String ritual, @Nullable Integer level, boolean plan) implements Activity {

    /** The rituals whose scripts still have something to teach them. */
    static List<Library.Entry> open(Game game, String actor) {
        return Copy.where(
                game.library().heldBy(game.character(actor)),
                entry -> !new LearnRitual(actor, entry.id(), null, false)
                        .unlearned(game)
                        .isEmpty());
    }

    @Override
    public Optional<Refusal> barred(Game game) {
        List<Integer> scripted = scripted(game);
        return Refusal.unless(
                        level == null ? !scripted.isEmpty() : scripted.contains(level),
                        "no-access",
                        () -> game.name(actor) + " holds no script of that ritual"
                                + (level == null ? "." : " at level " + level + "."))
                .or(() -> Refusal.unless(
                        unlearned(game).contains(studied(game)),
                        "no-need",
                        () -> game.name(actor) + " has already learned "
                                + lesson(game).words() + "."))
                .or(() -> Downtime.trained(game, actor));
    }

    @Override
    public Pursuit pursuit(Game game) {
        return Pursuit.of(
                Pursuit.Kind.LEARN,
                ritual,
                studied(game),
                List.of(),
                "learn " + lesson(game).words(),
                GameTime.WEEK);
    }

    @Override
    public void carryOut(Play<Game> play, long end) {
        lesson(play.game()).give(play, actor, "studies", List.of(actor));
    }

    @Override
    public String label(Game game) {
        return "Learn a ritual";
    }

    @Override
    public Choice terms(Game game, Sight sight) {
        return Downtime.terms(game, this, studied(game), "A week", sight);
    }

    @Override
    public List<Field> fields(Game game) {
        return Fields.useful(Library.field(open(game, actor)), Lesson.field(unlearned(game)));
    }

    private List<Integer> scripted(Game game) {
        return Lesson.levels(
                game, ritual, game.character(actor).knowledge(ritual).script());
    }

    private List<Integer> unlearned(Game game) {
        Knowledge knowledge = game.character(actor).knowledge(ritual);
        return Copy.where(scripted(game), each -> !knowledge.hasLearned(each));
    }

    private int studied(Game game) {
        return level == null ? scripted(game).get(0) : level;
    }

    private Lesson lesson(Game game) {
        return Lesson.of(game, ritual, studied(game));
    }
}
