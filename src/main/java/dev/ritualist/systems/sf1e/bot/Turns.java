package dev.ritualist.systems.sf1e.bot;

import dev.ritualist.rules.Glance;
import dev.ritualist.systems.sf1e.forecast.Prospects;
import dev.ritualist.systems.sf1e.round.DeclareSkill;
import dev.ritualist.systems.sf1e.round.Harmonize;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The order in which bots decide in an open round. Each works it out alike from the view, hosted or not, so one that
 * would hold back first sees the harmonies of those that would not. None waits for a person to harmonize.
 */
record Turns(Standpoint at, List<Prospects.Option> options) {
    /** {@code outdone} is whether some move is better than any that I may make yet. */
    boolean waits(boolean outdone) {
        List<String> undecided = at.ritual().undecided();
        return first().map(bot -> !bot.equals(at.me()))
                .orElseGet(() -> outdone && (!undecided.contains(at.me()) || isKeptBack()));
    }

    /** The bot that had best harmonize or declare a skill now, unless the round had better close without. */
    private Optional<String> first() {
        Optional<Prospects.Option> closer = best(option -> Deliberation.closes(option.command()));
        return best(option -> (option.command() instanceof Harmonize || option.command() instanceof DeclareSkill)
                        && canBeAwaited(actor(option)))
                .filter(option -> closer.filter(close -> close.beats(option)).isEmpty())
                .map(Turns::actor);
    }

    /** Whether I am the one assistant who neither acts nor passes until the rest have, so as to close the round then. */
    private boolean isKeptBack() {
        return best(option -> Deliberation.closes(option.command())
                        && at.ritual().undecided().contains(actor(option)))
                .filter(option -> at.me().equals(actor(option)))
                .isPresent();
    }

    /** A hosted bot that leads or has the step is not asked until the rest have decided, except along with another. */
    private boolean canBeAwaited(String character) {
        return switch (at.glance().playerOf(character)) {
            case PERSON -> false;
            case BOT -> true;
            case HOSTED_BOT ->
                at.glance().playerOf(at.me()) == Glance.Player.HOSTED_BOT
                        || !(character.equals(at.ritual().next())
                                || character.equals(at.circle().leader()));
        };
    }

    private Optional<Prospects.Option> best(Predicate<Prospects.Option> among) {
        return Deliberation.best(options.stream().filter(among).toList());
    }

    private static String actor(Prospects.Option option) {
        return String.valueOf(option.command().actor());
    }
}
