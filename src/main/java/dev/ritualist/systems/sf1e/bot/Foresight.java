package dev.ritualist.systems.sf1e.bot;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Glance;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.forecast.Advice;
import dev.ritualist.rules.forecast.Audition;
import dev.ritualist.rules.forecast.Forecast;
import dev.ritualist.rules.forecast.Forecaster;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.rules.forecast.Trial;
import dev.ritualist.rules.forecast.WhatIf;
import dev.ritualist.systems.sf1e.begin.BeginRitual;
import dev.ritualist.systems.sf1e.forecast.Auditions;
import dev.ritualist.systems.sf1e.forecast.Changes;
import dev.ritualist.systems.sf1e.forecast.Prospects;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Forecasts and advice for a Starfinder ritual. */
public final class Foresight implements Forecaster<Game> {
    @Override
    public Forecast forecast(Game game, @Nullable Command<Game> begin, Sight sight, Temperament temperament) {
        return Prospects.read(casting(game, begin, sight), temperament, Prospects::forecast);
    }

    @Override
    public double chance(Game game, @Nullable Command<Game> begin, Sight sight, Temperament temperament) {
        return Forecast.tidy(Prospects.<Double>read(casting(game, begin, sight), temperament, Prospects::chance));
    }

    @Override
    public List<WhatIf<Game>> changes(Game game, @Nullable Command<Game> begin) {
        return begin instanceof BeginRitual beginning ? Changes.before(game, beginning) : Changes.during(game);
    }

    @Override
    public Audition<Game> audition(Game game, Audition.Wish wish) {
        return Auditions.of(game, wish);
    }

    @Override
    public Advice advise(Game game, Sight sight, String character, Glance glance, Temperament temperament) {
        return Standpoint.of(character, glance)
                .map(at -> Adviser.advise(at, temperament))
                .orElseThrow(() -> new Refused("no-ritual", "No ritual is under way."));
    }

    private static Game casting(Game game, @Nullable Command<Game> begin, Sight sight) {
        return begin == null ? underWay(game) : Trial.after(game, beginning(game, begin, sight));
    }

    /** In an open round a pass binds nobody, so the best play may go back on it. */
    private static Game underWay(Game game) {
        Refusal.enforce(Require.casting(game));
        return game.round().phase() == Phase.OPEN ? game.withRound(game.round().in(Phase.OPEN)) : game;
    }

    private static BeginRitual beginning(Game game, Command<Game> command, Sight sight) {
        if (!(command instanceof BeginRitual begin)) {
            throw Forecaster.notABeginning();
        }
        if (!sight.gm() && !game.partyKnows(begin.ritual())) {
            throw new Refused("no-access", "Nobody in the party has learned that ritual or holds its script.");
        }
        return begin;
    }
}
