package dev.ritualist.systems.sf1e.view;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Waiting;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.round.Pass;
import dev.ritualist.systems.sf1e.round.Reactions;
import dev.ritualist.systems.sf1e.step.Takers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the round stands.
 *
 * @param undecided the assistants who have yet to act or pass in this phase
 * @param next in an open round, who is best placed to take the step
 * @param stall in an open round, why nobody can
 */
public record Outlook(
        List<String> undecided,
        @Nullable String next,
        @Nullable Stall stall) {
    static Outlook of(Game game) {
        if (!game.isCasting()) {
            return new Outlook(List.of(), null, null);
        }
        List<String> undecided = Reactions.undecided(game);
        if (game.round().phase() != Phase.OPEN) {
            return new Outlook(undecided, null, null);
        }
        List<String> takers = game.round().willing(Takers.ranked(game));
        return takers.isEmpty()
                ? new Outlook(undecided, null, Stall.of(game))
                : new Outlook(undecided, takers.get(0), null);
    }

    public static Waiting<Game> waiting(Game game) {
        if (!game.isCasting()) {
            return Waiting.nobody();
        }
        List<String> undecided = Reactions.undecided(game);
        return switch (game.round().phase()) {
            case SALVAGE -> Waiting.forThese("to salvage or pass", true, undecided, Pass::new);
            case MARTYR -> Waiting.forThese("to take the harm or pass", true, undecided, Pass::new);
            case RULING -> Waiting.forGm("to accept or reject what was offered");
            case OPEN ->
                undecided.isEmpty()
                        ? of(game).onTheStep(game)
                        : Waiting.forThese("to act or pass", false, undecided, Pass::new);
        };
    }

    private Waiting<Game> onTheStep(Game game) {
        if (stall == null) {
            return Waiting.forThese("to perform " + game.casting().step().title(), List.of(requireNonNull(next)));
        }
        return switch (stall.remedy()) {
            case REJOIN -> Waiting.forThese("to join the circle", stall.by());
            case PLEDGE -> Waiting.forThese("to pledge a share", stall.by());
            case MAINTAIN ->
                Waiting.forThese("to maintain the ritual", stall.by().subList(0, 1));
            case NONE -> Waiting.forGm("to step in or close the round");
        };
    }
}
