package dev.ritualist.rules.forecast;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Glance;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Sight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a game can say of a ritual's future. It is slow work, so never for an event loop. Each may throw {@link Refused}. */
public interface Forecaster<S> {
    /**
     * The ritual that {@code begin} would begin, or with none the one under way.
     *
     * @param sight one that sees DCs
     */
    Forecast forecast(S game, @Nullable Command<S> begin, Sight sight, Temperament temperament);

    /** The forecast's chance of completing, which alone may take less work. */
    default double chance(S game, @Nullable Command<S> begin, Sight sight, Temperament temperament) {
        return forecast(game, begin, sight, temperament).complete();
    }

    /** Each change that the party could make to the same ritual. */
    List<WhatIf<S>> changes(S game, @Nullable Command<S> begin);

    Audition<S> audition(S game, Audition.Wish wish);

    /** It may go only by what this sight allows of the game, or by the glance. */
    Advice advise(S game, Sight sight, String character, Glance glance, Temperament temperament);

    static Refused notABeginning() {
        return new Refused("invalid", "A forecast's \"command\" must be a beginRitual.");
    }

    /** The forecast, with the changes that would add half a point or more, the best first. */
    default Forecast withHelp(S game, @Nullable Command<S> begin, Sight sight, Temperament temperament) {
        Forecast asItIs = forecast(game, begin, sight, temperament);
        List<Forecast.Help> help = new ArrayList<>();
        for (WhatIf<S> change : changes(game, begin)) {
            double complete = chance(change.game(), change.begin(), sight, temperament);
            double gain = Forecast.tidy(complete - asItIs.complete());
            if (gain >= Math.max(0.005, asItIs.error())) {
                help.add(new Forecast.Help(change.kind(), change.text(), complete, gain));
            }
        }
        help.sort(Comparator.comparingDouble(each -> -each.gain()));
        return asItIs.with(help);
    }
}
