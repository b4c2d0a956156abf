package dev.ritualist.systems.sf1e.step;

import dev.ritualist.rules.Kitty;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Share;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Offer;
import dev.ritualist.systems.sf1e.game.Waiver;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Who would give what for the step. It is made in full or not at all.
 *
 * @param lacking the credits by which it falls short
 */
public record Payment(Map<String, Share> shares, int resolve, long lacking) {
    private static final Payment FREE = new Payment(Map.of(), 0, 0);

    /** The price is met from the actor's offerings, then pledges, and then, if they offered nothing, their credits. */
    public static Payment of(Game game, Offer offer) {
        if (isFree(game.casting().step(), offer) || game.waives(Waiver.COST)) {
            return FREE;
        }
        Kitty kitty = new Kitty(price(game));
        kitty.offer(offer.actor(), offer.offerings());
        kitty.callIn(pledges(game));
        if (offer.offerings().isEmpty()) {
            kitty.topUp(offer.actor(), game.character(offer.actor()).credits());
        }
        return new Payment(kitty.given(), resolve(game), kitty.due());
    }

    static int resolve(Game game) {
        return game.waives(Waiver.COST)
                ? 0
                : game.casting().rite().resolve(game.casting().step());
    }

    public static long price(Game game) {
        return game.waives(Waiver.COST)
                ? 0
                : game.casting().rite().price(game.casting().step());
    }

    /** The pledges, each cut to the credits that its maker still has. */
    public static Map<String, Share> pledges(Game game) {
        Map<String, Share> pledges =
                new LinkedHashMap<>(game.casting().progress().pledges());
        pledges.replaceAll(
                (giver, pledge) -> pledge.within(game.character(giver).credits()));
        return pledges;
    }

    static boolean isFree(Step step, Offer offer) {
        return step.cost() == null && offer.offerings().isEmpty();
    }

    static boolean isUnpriced(Step step) {
        return step.cost() != null && !step.cost().items() && step.cost().offering() != null;
    }

    static boolean takesThings(Step step) {
        return step.cost() != null && (step.cost().items() || step.cost().offering() != null);
    }

    static Optional<Refusal> check(Game game, Offer offer) {
        return (offer.offerings().isEmpty() ? Optional.<Refusal>empty() : new Share(0, offer.offerings()).check())
                .or(() -> Refusal.unless(
                        offer.offerings().isEmpty()
                                || takesThings(game.casting().step()),
                        "invalid",
                        () -> "This step takes no offerings."))
                .or(() -> {
                    Payment payment = of(game, offer);
                    return payment.resolveLacking(game)
                            .or(() -> Refusal.unless(
                                    payment.lacking == 0,
                                    "cannot-pay",
                                    () -> "This step takes items or credits worth " + Words.number(price(game))
                                            + ", and " + game.name(offer.actor()) + " is "
                                            + Words.number(payment.lacking)
                                            + " short. Anyone present can pledge a share."));
                });
    }

    /** Resolve comes from the leader, whoever acts. */
    public Optional<Refusal> resolveLacking(Game game) {
        Ritualist leader = game.leader();
        return Refusal.unless(
                        resolve == 0 || game.casting().circle().has(leader.id()),
                        "leader-unable",
                        () -> "This step takes the leader's Resolve, so " + leader.name() + " must be present.")
                .or(() -> Refusal.unless(
                        leader.resolve().current() >= resolve,
                        "cannot-pay",
                        () -> "This step takes " + Words.count(resolve, "Resolve Point") + ", and " + leader.name()
                                + " has " + leader.resolve().current() + "."));
    }

    void make(Play<Game> play) {
        shares.forEach((giver, share) -> play.happen(
                new StepEvent.Paid(giver, share, play.game().character(giver).credits() - share.credits())));
        if (resolve > 0) {
            Ritualist leader = play.game().leader();
            play.happen(new StepEvent.ResolveSpent(
                    leader.id(), resolve, leader.resolve().lose(resolve)));
        }
    }

    /** Such as "1,000 credits from Ari and 1 Resolve Point from Lia". */
    @Nullable
    String words(Game game) {
        List<String> parts = new ArrayList<>();
        shares.forEach((giver, share) -> parts.add(Words.list(share.words("credit")) + " from " + game.name(giver)));
        if (resolve > 0) {
            parts.add(Words.count(resolve, "Resolve Point") + " from "
                    + game.leader().name());
        }
        return parts.isEmpty() ? null : Words.list(parts);
    }
}
