package dev.ritualist.systems.sf1e.bot;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Glance;
import dev.ritualist.rules.Policy;
import dev.ritualist.systems.sf1e.round.AbandonRitual;
import dev.ritualist.systems.sf1e.round.Harmonize;
import dev.ritualist.systems.sf1e.round.JoinRitual;
import dev.ritualist.systems.sf1e.round.MaintainRitual;
import dev.ritualist.systems.sf1e.round.MartyrSelf;
import dev.ritualist.systems.sf1e.round.SalvageRitual;
import dev.ritualist.systems.sf1e.step.Pledge;
import dev.ritualist.systems.sf1e.step.StepCommand;
import dev.ritualist.systems.sf1e.view.RitualPart;
import dev.ritualist.systems.sf1e.view.Stall;
import java.util.Optional;

/** A quick and sensible leader or assistant. It judges by bonuses and pools, so it needs no DC, and it never begins a ritual. */
public final class Bot implements Policy {
    /** So many misses of one step show it to be out of reach. */
    static final int PATIENCE = 12;

    @Override
    public Optional<Choice> choose(String character, Glance glance) {
        return Standpoint.of(character, glance).flatMap(at -> switch (at.ritual()
                .phase()) {
            case OPEN -> at.may(JoinRitual.class).or(() -> inOpenRound(at));
            case SALVAGE ->
                at.may(SalvageRitual.class)
                        .filter(salvage -> Assisting.isWorthSalvaging(at, salvage))
                        .or(at::pass);
            case MARTYR ->
                at.when(Assisting.isWorthMartyring(at), MartyrSelf.class).or(at::pass);
            case RULING -> Optional.empty();
        });
    }

    private static Optional<Choice> inOpenRound(Standpoint at) {
        RitualPart ritual = at.ritual();
        if (requireNonNullElse(ritual.misses(), 0) >= PATIENCE) {
            return giveUp(at);
        }
        if (ritual.stall() != null) {
            return unstall(at, ritual.stall());
        }
        if (at.me().equals(ritual.next())) {
            return at.last(StepCommand.class).map(step -> Deference.instead(at, step));
        }
        boolean helps =
                at.circle().leader().equals(ritual.next()) && ritual.undecided().contains(at.me());
        return at.when(helps && !Assisting.shouldHoldBack(at), Harmonize.class).or(at::pass);
    }

    private static Optional<Choice> unstall(Standpoint at, Stall stall) {
        return switch (stall.remedy()) {
            case REJOIN -> at.pass();
            case PLEDGE -> at.when(stall.by().contains(at.me()), Pledge.class).or(at::pass);
            case MAINTAIN -> stall.by().get(0).equals(at.me()) ? at.last(MaintainRitual.class) : at.pass();
            case NONE -> giveUp(at);
        };
    }

    private static Optional<Choice> giveUp(Standpoint at) {
        return at.pass().or(() -> at.last(AbandonRitual.class));
    }
}
