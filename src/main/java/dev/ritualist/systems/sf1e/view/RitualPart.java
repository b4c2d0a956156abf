package dev.ritualist.systems.sf1e.view;

import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Share;
import dev.ritualist.rules.Terse;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Ending;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Ledger;
import dev.ritualist.systems.sf1e.game.Offer;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Round;
import dev.ritualist.systems.sf1e.game.Waiver;
import dev.ritualist.systems.sf1e.party.Harm;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.party.Vitals;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.systems.sf1e.step.Payment;
import dev.ritualist.systems.sf1e.step.Steps;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The view's {@code ritual} part. It is sent on nearly every action, so whatever does not apply is left out. */
public record RitualPart(
        Status status,
        int round,
        int step,
        Phase phase,

        @Terse @OrEmpty List<String> acted,
        @Terse @OrEmpty List<String> passed,
        @Terse @OrEmpty List<String> undecided,
        @Nullable String skill,
        @Nullable Integer harmony,
        @Nullable Integer misses,
        @Nullable String next,
        @Nullable Stall stall,
        @Nullable Harm harm,
        @Nullable Vitals spared,
        @Nullable Map<String, Share> pledges,
        @Nullable Ruling ruling,
        @Nullable List<Waiver> waived,
        @Nullable Reckoning outcome) {

    public enum Status {
        CASTING,
        COMPLETE,
        FAILED
    }

    public record Ruling(String actor, String what) {}

    static RitualPart of(Game game) {
        Casting casting = game.casting();
        Round round = casting.round();
        Ledger.End end = casting.ledger().end();
        boolean live = end == null;
        Outlook outlook = Outlook.of(game);
        Offer offer = round.phase() == Phase.RULING ? round.offer() : null;
        int misses = casting.progress().misses();
        List<Waiver> waived = game.library().waived(casting.rite().id());
        return new RitualPart(
                status(end),
                round.number(),
                casting.progress().step(),
                round.phase(),
                round.acted(),
                round.passed(),
                outlook.undecided(),
                live && casting.isSkillCheck() ? Attempts.declared(game) : null,
                round.harmony(),
                live && misses > 0 ? misses : null,
                outlook.next(),
                outlook.stall(),
                round.wound() == null ? null : round.wound().harm(),
                spared(game),
                live && !casting.progress().pledges().isEmpty() ? Payment.pledges(game) : null,
                offer == null ? null : new Ruling(offer.actor(), Steps.what(casting.step(), offer)),
                live && !waived.isEmpty() ? waived : null,
                end == null ? null : Reckoning.of(game, end));
    }

    private static @Nullable Vitals spared(Game game) {
        Wound wound = game.round().wound();
        Ritualist victim = wound == null ? null : game.party().get(wound.victim());
        return wound == null || victim == null ? null : wound.undone(victim.vitals());
    }

    private static Status status(Ledger.@Nullable End end) {
        if (end == null) {
            return Status.CASTING;
        }
        return end.ending() == Ending.COMPLETED ? Status.COMPLETE : Status.FAILED;
    }
}
