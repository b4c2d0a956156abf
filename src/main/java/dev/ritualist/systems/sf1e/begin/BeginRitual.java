package dev.ritualist.systems.sf1e.begin;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.game.Waiver;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.round.Rounds;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Begins a ritual. The GM or the leader's player sends it.
 *
 * @param leader left out only in a preview, which then suggests a party
 * @param skill what a "see text" step rolls
 */
public record BeginRitual(
        String ritual,
        @Nullable Integer level,
        @Nullable String leader,
        @Nullable List<String> assistants,
        @Nullable String variant,
        @Nullable String element,
        @Nullable String cr,
        @Nullable List<String> optionalSteps,
        @Nullable String skill)
        implements Command<Game> {

    public static BeginRitual of(
            String ritual, @Nullable Integer level, @Nullable String leader, List<String> assistants) {
        return new BeginRitual(ritual, level, leader, assistants, null, null, null, null, null);
    }

    /** A good way for this character to lead a ritual: at the level that they know best, with the ablest help. */
    public static BeginRitual suggested(Game game, Library.Entry entry, Ritualist leader) {
        return Plan.suggested(game, entry, leader);
    }

    @Override
    public @Nullable String actor() {
        return leader;
    }

    /** Access comes before all else about the ritual, so that a refusal never tells of an unknown one. */
    @Override
    public Optional<Refusal> check(Game game) {
        if (leader == null) {
            return Refusal.of("invalid", "A ritual needs a leader.");
        }
        return Require.noCasting(game)
                .or(() -> Roster.has(game, leader))
                .or(() -> Refusal.unless(
                        game.character(leader).knowledge(ritual).highest() > 0 || game.waives(ritual, Waiver.SCRIPT),
                        "no-access",
                        () -> game.name(leader) + " has neither learned that ritual nor holds its script."))
                .or(() -> Require.inLibrary(game, ritual))
                .or(() -> plan(game).check());
    }

    @Override
    public void play(Play<Game> play) {
        Plan plan = plan(play.game());
        Rounds.begin(play, plan.version().rite(), plan.leader().id(), plan.assistants());
    }

    @Override
    public String label(Game game) {
        return "Begin " + game.library().find(ritual).map(Library.Entry::name).orElse("a ritual");
    }

    /** The form's fields come with the preview, so that a list of rituals stays small. */
    @Override
    public Choice offer(Game game, Sight sight) {
        Plan plan = plan(game);
        return Choice.of(this, label(game))
                .withDetail(
                        "Level " + plan.level() + ", led by " + plan.leader().name());
    }

    @Override
    public Preview preview(Game game, Sight sight) {
        return Form.preview(game, this, sight);
    }

    private Plan plan(Game game) {
        return new Plan(game, game.library().find(ritual).orElseThrow(), game.character(requireNonNull(leader)), this);
    }
}
