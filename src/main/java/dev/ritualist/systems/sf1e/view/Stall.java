package dev.ritualist.systems.sf1e.view;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Share;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Circle;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Headcount;
import dev.ritualist.systems.sf1e.game.Offer;
import dev.ritualist.systems.sf1e.round.JoinRitual;
import dev.ritualist.systems.sf1e.round.MaintainRitual;
import dev.ritualist.systems.sf1e.step.Payment;
import dev.ritualist.systems.sf1e.step.StepCommand;
import dev.ritualist.systems.sf1e.step.Steps;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Why nobody can take the step of an open round, and what the players can do about it.
 *
 * @param by who could supply the remedy, the best placed first
 */
public record Stall(String reason, Remedy remedy, List<String> by) {
    public enum Remedy {
        REJOIN,
        PLEDGE,
        MAINTAIN,
        NONE
    }

    public static Stall of(Game game) {
        String reason = StepCommand.due(game, game.casting().leader())
                .check(game)
                .map(Refusal::message)
                .orElseThrow();
        return Stream.of(
                        new Stall(reason, Remedy.REJOIN, missed(game)),
                        new Stall(reason, Remedy.PLEDGE, funders(game)),
                        new Stall(reason, Remedy.MAINTAIN, maintainers(game)))
                .filter(stall -> !stall.by.isEmpty())
                .findFirst()
                .orElse(new Stall(reason, Remedy.NONE, List.of()));
    }

    /** The absent whom the ritual is short of, unless they have said that they are staying away this round. */
    private static List<String> missed(Game game) {
        return game.party().keySet().stream()
                .filter(id -> new JoinRitual(id).isWanted(game)
                        && !game.round().passed().contains(id))
                .toList();
    }

    /** Those with credits left to pledge, if money is all that is lacking and there is enough between them. */
    private static List<String> funders(Game game) {
        List<String> present = game.casting().circle().present();
        Map<String, Share> pledges = Payment.pledges(game);
        ToLongFunction<String> spare = id -> game.character(id).credits()
                - pledges.getOrDefault(id, Share.NOTHING).credits();
        List<String> funders = present.stream()
                .filter(id -> game.character(id).canAct() && spare.applyAsLong(id) > 0)
                .toList();
        boolean enough = Share.worth(pledges.values())
                        + funders.stream().mapToLong(spare).sum()
                >= Payment.price(game);
        boolean otherwiseReady = present.stream()
                .anyMatch(id -> Steps.unpaid(game, id).isEmpty()
                        && Payment.of(game, new Offer(id, null, List.of()))
                                .resolveLacking(game)
                                .isEmpty());
        return enough && otherwiseReady ? funders : List.of();
    }

    /** A pause is worth it for someone who is away or recovering. For anyone else out of action, it is worth one. */
    private static List<String> maintainers(Game game) {
        Circle circle = game.casting().circle();
        boolean shortHanded = !circle.has(circle.leader())
                || !game.leader().canAct()
                || Headcount.quorum(game).isPresent();
        boolean timeHelps = game.casting().progress().pauses() == 0
                || game.party().values().stream()
                        .anyMatch(who -> who.isRecovering()
                                || (!circle.has(who.id())
                                        && game.round().passed().contains(who.id())));
        if (!shortHanded || !timeHelps) {
            return List.of();
        }
        return game.round()
                .willing(circle.present().stream()
                        .filter(id -> new MaintainRitual(id).check(game).isEmpty())
                        .sorted(Comparator.comparingInt(id -> -Attempts.edge(Attempts.maintain(game, id))))
                        .toList());
    }
}
