package dev.ritualist.systems.secondedition.forecast;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Glance;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.forecast.Advice;
import dev.ritualist.rules.forecast.Audition;
import dev.ritualist.rules.forecast.Forecast;
import dev.ritualist.rules.forecast.Forecaster;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.rules.forecast.Trial;
import dev.ritualist.rules.forecast.WhatIf;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.ritual.BeginRitual;
import dev.ritualist.systems.secondedition.ritual.Costs;
import dev.ritualist.systems.secondedition.ritual.Pledge;
import dev.ritualist.systems.secondedition.ritual.RitualRuling;
import dev.ritualist.systems.secondedition.ritual.Rituals;
import dev.ritualist.systems.secondedition.ritual.SpendDay;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Forecasts and advice for a second edition ritual. Its casting does no harm, so temperament changes nothing. */
public final class Foresight implements Forecaster<Game> {
    @Override
    public Forecast forecast(Game game, @Nullable Command<Game> begin, Sight sight, Temperament temperament) {
        Game begun = begin == null ? game : Trial.after(game, beginning(game, begin, sight));
        Game ready = ready(begun);
        Ceremony ceremony = Rituals.current(ready);
        Odds odds = new Odds(ready);
        Chances degrees = odds.atBest();
        double complete = Forecast.tidy(degrees.passes());
        long seconds = ready.clock() - game.clock();
        return new Forecast(
                ceremony.rite().ritual().name(),
                complete,
                0,
                odds.isRough(),
                0,
                0,
                ceremony.casters().stream()
                        .map(id -> new Forecast.Risk(id, game.name(id), 0, 0))
                        .toList(),
                new Forecast.Time(
                        seconds,
                        seconds,
                        seconds,
                        List.of(new Forecast.Span(seconds, complete, Forecast.tidy(1 - complete)))),
                Stream.of(Outcome.values())
                        .sorted(Comparator.reverseOrder())
                        .map(outcome -> new Forecast.Degree(outcome, Forecast.tidy(degrees.of(outcome))))
                        .toList(),
                null);
    }

    @Override
    public List<WhatIf<Game>> changes(Game game, @Nullable Command<Game> begin) {
        return begin instanceof BeginRitual beginning ? Changes.before(game, beginning) : List.of();
    }

    @Override
    public Audition<Game> audition(Game game, Audition.Wish wish) {
        return Auditions.of(game, wish);
    }

    @Override
    public Advice advise(Game game, Sight sight, String character, Glance glance, Temperament temperament) {
        return Adviser.advise(game, sight, character, glance);
    }

    /** The game once every day is spent and the cost is pledged, as far as they can be. The GM lets it go on. */
    static Game ready(Game begun) {
        Game game = begun;
        for (Optional<Move> chore = chore(game); chore.isPresent(); chore = chore(game)) {
            game = Trial.after(game, chore.get());
        }
        return game;
    }

    private static Optional<Move> chore(Game game) {
        return Stream.<Move>concat(
                        Stream.of(
                                new RitualRuling.CarryOn(),
                                new SpendDay(Rituals.current(game).rite().primary())),
                        Costs.funders(game).stream().map(id -> Pledge.suggested(game, id)))
                .filter(move -> move.isLegal(game))
                .findFirst();
    }

    private static BeginRitual beginning(Game game, Command<Game> command, Sight sight) {
        if (!(command instanceof BeginRitual begin)) {
            throw Forecaster.notABeginning();
        }
        if (!sight.gm() && !game.partyKnowsRitual(begin.ritual())) {
            throw new Refused("no-access", "Nobody in the party knows that ritual.");
        }
        return begin;
    }
}
