package dev.ritualist.systems.sf1e.bot;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Glance;
import dev.ritualist.rules.Policy;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.systems.sf1e.forecast.Prospects;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.round.DeclareSkill;
import dev.ritualist.systems.sf1e.view.RitualPart;
import java.util.Optional;

/** A bot that solves the ritual before each decision. What needs no weighing, it leaves to {@link Bot}. */
public record Strategist(Temperament temperament) implements Policy {
    /** So many misses of a step that the DCs show to be within reach are enough, all the same. */
    private static final int PATIENCE = 200;

    @Override
    public Optional<Choice> choose(String character, Glance glance) {
        Optional<Standpoint> standpoint = Standpoint.of(character, glance).filter(Strategist::needsThought);
        if (standpoint.isEmpty()) {
            return new Bot().choose(character, glance);
        }
        Standpoint at = standpoint.get();
        if (!hasASay(at)) {
            return Optional.empty();
        }
        try {
            return Prospects.read(Picture.of(at), temperament, prospects -> choose(at, prospects));
        } catch (Refused tooComplex) {
            return new Bot().choose(character, glance);
        }
    }

    static boolean needsThought(Standpoint at) {
        RitualPart ritual = at.ritual();
        return ritual.phase() != Phase.RULING
                && ritual.stall() == null
                && at.circle().present().contains(at.me())
                && requireNonNullElse(ritual.misses(), 0) < (at.script().dcs() == null ? Bot.PATIENCE : PATIENCE);
    }

    /** Someone who has acted or passed has no more to say, unless the step falls to them. */
    private static boolean hasASay(Standpoint at) {
        RitualPart ritual = at.ritual();
        return ritual.undecided().contains(at.me())
                || (ritual.undecided().isEmpty()
                        ? at.me().equals(ritual.next())
                        : at.may(DeclareSkill.class).isPresent());
    }

    private Optional<Choice> choose(Standpoint at, Prospects prospects) {
        Deliberation weighed = new Deliberation(at, prospects);
        boolean last = at.ritual().undecided().stream().allMatch(at.me()::equals);
        Optional<Deliberation.Weighed> best = weighed.mine.stream()
                .filter(each -> last || !Deliberation.closes(each.choice().command()))
                .findFirst();
        if (!last && at.ritual().phase() == Phase.OPEN) {
            // Every bot judges whose turn it is boldly, so that two can never wait for each other.
            Turns turns = new Turns(
                    at,
                    temperament == Temperament.BOLD
                            ? weighed.options
                            : Prospects.read(Picture.of(at), Temperament.BOLD, Prospects::options));
            boolean outdone =
                    best.filter(mine -> weighed.best.beats(mine.option())).isPresent();
            if (turns.waits(outdone)) {
                return Optional.empty();
            }
        }
        return best.map(mine -> Deference.instead(at, mine.choice()));
    }
}
