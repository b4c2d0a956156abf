package dev.ritualist.systems.secondedition.casting;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Aim;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.OpenSpell;
import dev.ritualist.systems.secondedition.points.Fatigue;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.List;

/** The end of a cast, whether it took one action or many turns. */
public final class OpenSpells {
    private OpenSpells() {}

    public static OpenSpell existing(Game game, String caster) {
        return Require.found(
                game.scene().openBy(caster), "not-now", game.member(caster).name() + " has no open spell.");
    }

    public static void beginLong(Play<Game> play, Cast cast, int points, int own) {
        long seconds = requireNonNull(cast.spell().seconds());
        play.happen(new Ledger.OpenSpellSet(
                cast.caster(), OpenSpell.of(cast, points, own, play.game().clock() + seconds)));
        Deed.BEGAN_LONG.tell(play, cast.caster(), cast.shownName(), GameTime.words(seconds));
    }

    public static void lose(Play<Game> play, String caster, Deed how) {
        how.tell(play, caster, existing(play.game(), caster).cast().shownName());
        play.happen(new Ledger.OpenSpellSet(caster, null));
    }

    /** Its rank is the points in it, up to the limit. */
    public static Cast at(OpenSpell open, int limit) {
        return open.isLong()
                ? open.cast()
                : open.cast().at(Math.max(open.cast().spell().rank(), Math.min(open.points(), limit)));
    }

    /** The allies in reach who could raise its rank with their reaction. */
    public static List<Creature> raisers(Game game, OpenSpell open) {
        int limit = game.member(open.cast().caster()).highestRank();
        return open.aiders().stream()
                .filter(id -> open.points() > limit && !open.apart().contains(id) && Acts.canReact(game, id))
                .map(game::member)
                .filter(aider -> aider.highestRank() > limit)
                .toList();
    }

    public static void complete(Play<Game> play, String caster, int limit, Aim aim) {
        OpenSpell open = existing(play.game(), caster);
        play.happen(new Ledger.OpenSpellSet(caster, null));
        finish(play, at(open, limit), aim, open.points());
    }

    /** {@code points} is all that went into it, or 0 if it was not cast with points. */
    static void finish(Play<Game> play, Cast cast, Aim aim, int points) {
        Acts.poise(play, cast.caster(), poise -> poise.after(null, points));
        Resolution.of(play, cast, aim);
        if (points > 0) {
            Fatigue.count(play, cast);
        }
    }
}
