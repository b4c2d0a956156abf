package dev.ritualist.systems.secondedition.reaction;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.casting.OpenSpells;
import dev.ritualist.systems.secondedition.casting.Resolution;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Aim;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Reaction;
import java.util.Optional;

/** Opening and shutting reaction windows. */
public final class Reactions {
    private Reactions() {}

    public static void open(Play<Game> play, Reaction reaction) {
        play.happen(new Ledger.ReactionSet(reaction));
        play.openWindow();
    }

    public static Reaction current(Game game) {
        return Require.found(Optional.ofNullable(game.scene().reaction()), "not-now", "There is nothing to react to.");
    }

    public static Reaction awaiting(Game game, String id) {
        Reaction reaction = current(game);
        Require.that(reaction.awaited().contains(id), "not-now", game.member(id).name() + " has nothing to react to.");
        return reaction;
    }

    public static Reaction awaiting(Game game, String id, Reaction.Kind kind) {
        Reaction reaction = awaiting(game, id);
        Require.that(reaction.kind() == kind, "wrong-phase", "That is not the reaction that is called for.");
        Acts.mayReact(game, id);
        return reaction;
    }

    /** Records an answer, and says whether it was the last. */
    public static boolean answer(Play<Game> play, String id, boolean joins) {
        Reaction after = current(play.game()).answered(id, joins);
        play.happen(new Ledger.ReactionSet(after));
        return after.awaited().isEmpty();
    }

    public static void shut(Play<Game> play) {
        play.happen(new Ledger.ReactionSet(null));
        play.openWindow();
    }

    /** Shuts the window, and the spell that waited on it takes effect. */
    public static void release(Play<Game> play) {
        Game game = play.game();
        Reaction reaction = current(game);
        shut(play);
        if (reaction.aim() == null || !game.party().containsKey(reaction.caster())) {
            return;
        }
        Aim aim = reaction.aim().present(game);
        if (reaction.kind() == Reaction.Kind.COUNTER) {
            Resolution.of(play, reaction.cast(), aim);
        } else {
            int limit = Copy.with(reaction.joined(), reaction.caster()).stream()
                    .mapToInt(id -> game.member(id).highestRank())
                    .max()
                    .orElseThrow();
            OpenSpells.complete(play, reaction.caster(), limit, aim);
        }
    }
}
