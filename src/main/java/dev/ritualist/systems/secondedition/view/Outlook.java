package dev.ritualist.systems.secondedition.view;

import dev.ritualist.rules.Waiting;
import dev.ritualist.systems.secondedition.encounter.EndTurn;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Encounter;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Reaction;
import dev.ritualist.systems.secondedition.reaction.Pass;
import dev.ritualist.systems.secondedition.ritual.Checks;
import dev.ritualist.systems.secondedition.ritual.Costs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who the game is waiting for. */
public final class Outlook {
    private Outlook() {}

    public static Waiting<Game> waiting(Game game) {
        Reaction reaction = game.scene().reaction();
        if (reaction != null) {
            return forReactions(game, reaction);
        }
        Encounter encounter = game.scene().encounter();
        if (encounter != null) {
            return forTurn(game, encounter.turn());
        }
        return game.underWay()
                .map(ceremony -> forRitual(game, ceremony))
                .orElseGet(() -> game.scene().questions().isEmpty() ? Waiting.nobody() : Waiting.forGm("to answer"));
    }

    private static Waiting<Game> forReactions(Game game, Reaction reaction) {
        if (reaction.awaited().isEmpty()) {
            return game.isCharacter(reaction.caster())
                    ? forThese("to release the spell", List.of(reaction.caster()))
                    : Waiting.forGm("to release the spell");
        }
        String purpose = switch (reaction.kind()) {
            case AID -> "to raise the limit or pass";
            case CHANT -> "to join the chant or pass";
            case COUNTER -> "to counterspell or pass";
        };
        return Waiting.forThese(purpose, true, reaction.awaited(), Pass.Silence::new);
    }

    /** Ending a turn is harmless only if no spell would be lost by it. */
    private static Waiting<Game> forTurn(Game game, @Nullable String turn) {
        if (turn == null || !game.isCharacter(turn)) {
            return Waiting.forGm(turn == null ? "to end the encounter or go on" : "to play " + turn + "'s turn");
        }
        EndTurn end = new EndTurn(turn);
        return new Waiting<>(
                "to take their turn",
                false,
                List.of(new Waiting.Awaited<>(turn, end.losses(game).isEmpty() ? end : null)),
                false);
    }

    private static Waiting<Game> forRitual(Game game, Ceremony ceremony) {
        List<String> primary = List.of(ceremony.rite().primary());
        return switch (ceremony.phase()) {
            case DAYS -> forThese("to lead the day's casting", primary);
            case SECONDARY ->
                forThese(
                        "to make a secondary check",
                        Checks.suggested(game, ceremony).stream()
                                .map(Checks.Turn::caster)
                                .toList());
            case PRIMARY ->
                Costs.shortfall(game) == 0
                        ? forThese("to make the primary check", primary)
                        : forThese("to cover the cost", Costs.funders(game));
            case RULING, ENDED -> Waiting.forGm("to say whether the ritual goes on");
        };
    }

    /** With nobody who can do it, it falls to the GM. */
    private static Waiting<Game> forThese(String purpose, List<String> characters) {
        return characters.isEmpty() ? Waiting.forGm(purpose) : Waiting.forThese(purpose, characters);
    }
}
