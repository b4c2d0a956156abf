package dev.ritualist.systems.starwords.game;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Roster;
import java.util.Optional;

/** The requirements that actions share. Each gives the refusal, if it is not met. */
public final class Require {
    private Require() {}

    public static Optional<Refusal> spell(Game game, String id, String spell) {
        return Roster.has(game, id)
                .or(() -> Refusal.unless(
                        game.member(id).spell(spell).isPresent(),
                        "unknown-spell",
                        () -> game.name(id) + " has no scroll or symbol of " + Words.quote(spell) + "."));
    }

    public static Optional<Refusal> casting(Game game, String id) {
        return Roster.has(game, id)
                .or(() -> Refusal.unless(
                        game.cast(id).isPresent(), "not-casting", () -> game.name(id) + " is not casting a spell."));
    }

    /** That they are not concentrating on a spell. */
    public static Optional<Refusal> free(Game game, String id) {
        return Roster.has(game, id)
                .or(() -> game.cast(id)
                        .map(cast -> new Refusal(
                                "concentrating",
                                cast.name() + " takes all of " + game.name(id) + "'s concentration until the "
                                        + game.moment().measure().title() + " ends.")));
    }

    /** That the roller is not waiting for them to pick a sun or moon. */
    public static Optional<Refusal> picked(Game game, String id) {
        return game.openDraw()
                .filter(draw -> draw.actor().equals(id))
                .map(draw -> new Refusal("roller-busy", game.name(id) + " must first pick a sun or moon."));
    }

    public static Optional<Refusal> action(Game game, String id) {
        return free(game, id)
                .or(() -> Refusal.unless(
                        !game.moment().acted().contains(id),
                        "already-acted",
                        () -> game.name(id) + " has already acted in this "
                                + game.moment().measure().title() + "."));
    }
}
