package dev.ritualist.systems.sf1e.bot;

import dev.ritualist.rules.Action;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Glance;
import dev.ritualist.systems.sf1e.forecast.Prospects;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.round.AbandonRitual;
import dev.ritualist.systems.sf1e.round.Harmonize;
import dev.ritualist.systems.sf1e.round.MaintainRitual;
import dev.ritualist.systems.sf1e.round.MartyrSelf;
import dev.ritualist.systems.sf1e.round.Pass;
import dev.ritualist.systems.sf1e.round.SalvageRitual;
import dev.ritualist.systems.sf1e.step.StepCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One character's choices, each with what it is worth. */
final class Deliberation {
    record Weighed(Choice choice, Prospects.Option option) {
        boolean is(Class<?> action) {
            return action.isInstance(choice.command());
        }
    }

    /** The best first. A pass comes after whatever is even with it, since someone has to act. */
    final List<Weighed> mine = new ArrayList<>();
    /** Everyone's. */
    final List<Prospects.Option> options;

    /** The best move of anyone's. */
    final Prospects.Option best;

    Deliberation(Standpoint at, Prospects prospects) {
        // A ritual that looks lost is played until something is missed, since the GM may yet step in.
        boolean mayAbandon = at.ritual().misses() != null || !prospects.isHopeless();
        options = prospects.options();
        List<Prospects.Option> open = options.stream()
                .filter(option -> mayAbandon || !(option.command() instanceof AbandonRitual))
                .toList();
        best = best(open).or(() -> best(options)).orElseThrow();
        for (Choice choice : at.glance().choices(at.me())) {
            weigh(at, choice, open, prospects).ifPresent(option -> {
                Weighed weighed = new Weighed(choice, option);
                int place = (int) mine.stream()
                        .takeWhile(other ->
                                other.is(Pass.class) ? other.option.beats(option) : !option.beats(other.option))
                        .count();
                mine.add(place, weighed);
            });
        }
    }

    static Optional<Prospects.Option> best(List<Prospects.Option> options) {
        return options.stream().reduce((one, other) -> other.beats(one) ? other : one);
    }

    /** Whether it ends the open round, or may. */
    static boolean closes(Action action) {
        return action instanceof StepCommand || action instanceof MaintainRitual || action instanceof AbandonRitual;
    }

    private static Optional<Prospects.Option> weigh(
            Standpoint at, Choice choice, List<Prospects.Option> options, Prospects prospects) {
        Action action = choice.command();
        if (action instanceof Pass pass) {
            boolean handsOver = at.me().equals(at.circle().leader())
                    && at.ritual().undecided().isEmpty()
                    && at.glance().playerOf(at.me()) == Glance.Player.PERSON;
            return handsOver
                    ? Optional.of(prospects.option(pass))
                            .filter(option -> option.beats(best(options).orElseThrow()))
                    : at.pass().map(unused -> prospects.option(pass));
        }
        if (action instanceof Harmonize || action instanceof SalvageRitual || action instanceof MartyrSelf) {
            return Optional.of(prospects.option(Deliberation.own(action)));
        }
        if (action instanceof StepCommand step && at.me().equals(at.ritual().next())) {
            return Optional.of(prospects.option(step));
        }
        return options.stream()
                .filter(option -> action instanceof StepCommand
                        ? option.command() instanceof StepCommand
                                && at.me().equals(option.command().actor())
                        : option.command().equals(action))
                .findFirst();
    }

    @SuppressWarnings("unchecked") // This system's choices are this system's commands.
    private static Command<Game> own(Action action) {
        return (Command<Game>) action;
    }
}
