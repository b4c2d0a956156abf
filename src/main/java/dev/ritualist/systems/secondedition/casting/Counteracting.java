package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.spell.Form;
import java.util.Collections;
import java.util.List;

/** Ending other magic. */
public final class Counteracting {
    private Counteracting() {}

    /** The highest rank that this result ends. */
    public static int reach(Outcome outcome, int rank) {
        return switch (outcome) {
            case CRITICAL_SUCCESS -> rank + 3;
            case SUCCESS -> rank + 1;
            case FAILURE -> rank - 1;
            case CRITICAL_FAILURE -> 0;
        };
    }

    static boolean beats(Play<Game> play, Cast cast, String name, int rank, int dc) {
        Attempt attempt = Tally.counteract(play.game(), play.game().member(cast.caster()), cast.source(), dc);
        boolean beaten = rank <= reach(Deed.COUNTERACTED.check(play, attempt, name), cast.rank());
        if (!beaten) {
            Deed.WITHSTOOD.tell(play, null, name);
        }
        return beaten;
    }

    static boolean beats(Play<Game> play, Cast cast, Effect effect) {
        return beats(
                play,
                cast,
                effect.shownName(),
                effect.magic().rank(),
                effect.magic().spellDc());
    }

    /** A second polymorph, or a second morph of one part, must counteract the first. A polymorph ends the morphs that it overrides. */
    static boolean makesRoomForForm(Play<Game> play, Cast cast, String target) {
        boolean polymorph = cast.spell().has("polymorph");
        Form form = cast.version().form();
        List<String> parts = form == null ? List.of() : form.parts();
        List<Effect> on = play.game().scene().effectsOn(target);
        List<Effect> morphs = on.stream()
                .filter(effect -> effect.has("morph")
                        && effect.magic().form() != null
                        && !Collections.disjoint(effect.magic().form().parts(), parts))
                .toList();
        for (Effect rival : polymorph
                ? on.stream().filter(effect -> effect.has("polymorph")).toList()
                : morphs) {
            if (!beats(play, cast, rival)) {
                return false;
            }
            Effects.release(play, rival, target);
        }
        if (polymorph) {
            morphs.forEach(morph -> Effects.release(play, morph, target));
        }
        return true;
    }
}
