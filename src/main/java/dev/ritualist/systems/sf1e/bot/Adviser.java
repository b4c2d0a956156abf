package dev.ritualist.systems.sf1e.bot;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.forecast.Advice;
import dev.ritualist.rules.forecast.Forecast;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.systems.sf1e.forecast.Prospects;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.round.AbandonRitual;
import dev.ritualist.systems.sf1e.round.Harmonize;
import dev.ritualist.systems.sf1e.round.Pass;
import dev.ritualist.systems.sf1e.view.RitualPart;
import java.util.Optional;

/** The strong bot's weighing, put into a line for a person. While DCs are hidden the line has no figures. */
final class Adviser {
    private final Standpoint at;
    private final Game game;
    private final Prospects prospects;

    private Adviser(Standpoint at, Game game, Prospects prospects) {
        this.at = at;
        this.game = game;
        this.prospects = prospects;
    }

    static Advice advise(Standpoint at, Temperament temperament) {
        RitualPart ritual = at.ritual();
        if (at.glance().choices(at.me()).isEmpty() || ritual.phase() == Phase.RULING) {
            return Advice.NOTHING_TO_DO;
        }
        if (ritual.stall() != null || !at.circle().present().contains(at.me())) {
            String why = ritual.stall() == null
                    ? "One more in the circle can only help."
                    : ritual.stall().reason();
            return new Bot()
                    .choose(at.me(), at.glance())
                    .map(choice -> new Advice(choice, choice.label() + ". " + why))
                    .orElse(ritual.stall() == null ? Advice.NOTHING_TO_DO : new Advice(null, "Wait. " + why));
        }
        Game game = Picture.of(at);
        return Prospects.read(game, temperament, prospects -> new Adviser(at, game, prospects).advise());
    }

    private Advice advise() {
        Deliberation weighed = new Deliberation(at, prospects);
        if (weighed.mine.isEmpty()) {
            return Advice.NOTHING_TO_DO;
        }
        Deliberation.Weighed best = weighed.mine.get(0);
        Command<Game> theirs = weighed.best.command();
        if (at.pass().isEmpty() && weighed.best.beats(best.option()) && !at.me().equals(theirs.actor())) {
            return new Advice(
                    null,
                    "Wait: it is better for " + game.name(String.valueOf(theirs.actor())) + " to " + theirs.label(game)
                            + " first.");
        }
        Optional<Deliberation.Weighed> next = weighed.mine.stream()
                .skip(1)
                .filter(other -> !other.is(AbandonRitual.class))
                .findFirst();
        if (best.is(Pass.class) && at.me().equals(at.circle().leader())) {
            return new Advice(
                    best.choice(),
                    "Leave the step to another: "
                            + why(best, next, best.option().command()) + ".");
        }
        String name = best.is(Pass.class) && at.ritual().phase() == Phase.OPEN
                ? "Hold"
                : best.choice().label();
        return new Advice(best.choice(), name + ": " + why(best, next, theirs) + ".");
    }

    private String why(Deliberation.Weighed best, Optional<Deliberation.Weighed> next, Command<Game> theirs) {
        if (best.is(AbandonRitual.class)) {
            return "what chance is left is not worth the harm";
        }
        if (at.script().dcs() == null) {
            return "going by the book's DCs, nothing else is better";
        }
        double chance = prospects.chance(best.option().command());
        if (next.isEmpty()) {
            return "the ritual stands at " + Forecast.percent(chance) + ", and you have nothing better to do";
        }
        Deliberation.Weighed other = next.get();
        double otherwise = prospects.chance(other.option().command());
        if (Math.round(100 * chance) <= Math.round(100 * otherwise)) {
            return chance > otherwise - 0.01
                    ? "the odds are much the same either way, and this "
                            + (at.step().damage() ? "risks the least harm" : "is no slower")
                    : "it is safer, at " + Forecast.percent(chance) + " to complete against "
                            + Forecast.percent(otherwise);
        }
        if ((best.is(Pass.class) && other.is(Harmonize.class)) || (best.is(Harmonize.class) && other.is(Pass.class))) {
            long without = Math.round(100 * prospects.chanceWithout(at.me()));
            String adds = " adds " + Words.count(Math.max(0, Math.round(100 * chance) - without), "point") + ", and ";
            long less = Math.round(100 * otherwise) - without;
            if (less >= 0) {
                return best.is(Pass.class)
                        ? holding() + adds + "Harmonize " + less
                        : "it" + adds + (less == 0 ? "holding adds none" : holding() + " " + less);
            }
        }
        String lead =
                best.is(Pass.class) && !(theirs instanceof Pass) && !at.me().equals(theirs.actor())
                        ? game.name(String.valueOf(theirs.actor())) + " is better placed, for "
                        : "";
        return lead + Forecast.percent(chance) + " to complete, against " + Forecast.percent(otherwise)
                + (other.is(Pass.class)
                        ? " if you pass"
                        : " with your " + other.choice().label());
    }

    private String holding() {
        return Attempts.salvage(game, at.me()).chance() > 0 ? "your Salvage" : "being ready to martyr";
    }
}
