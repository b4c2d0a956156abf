package dev.ritualist.systems.sf1e.round;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Refusal;
import dev.ritualist.systems.sf1e.game.Circle;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Ledger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Which assistants have something to decide. */
public final class Reactions {
    private Reactions() {}

    /** Those who could still act in this phase, and have not passed. */
    public static List<String> undecided(Game game) {
        Circle circle = game.casting().circle();
        return Copy.where(
                circle.present(),
                id -> !id.equals(circle.leader()) && new Pass(id).check(game).isEmpty());
    }

    /** A pass in a reaction window is final. */
    static Optional<Refusal> notPassed(Game game, String actor) {
        return game.round().passed().contains(actor)
                ? Refusal.of("already-passed", game.name(actor) + " has already passed.")
                : Optional.empty();
    }

    /** For a claim that came after its window shut. */
    static String tooLate(Game game, Function<Ledger, @Nullable String> claimant, String deed) {
        String first =
                game.latest() == null ? null : claimant.apply(game.latest().ledger());
        String why =
                first == null ? "that window has shut" : game.name(first) + " " + deed + " first, and only one may";
        return "Too late: " + why + ". Your action was not spent.";
    }
}
