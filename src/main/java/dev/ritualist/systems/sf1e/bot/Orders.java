package dev.ritualist.systems.sf1e.bot;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Policy;
import dev.ritualist.rules.StandingOrder;
import dev.ritualist.systems.sf1e.round.Harmonize;
import dev.ritualist.systems.sf1e.round.MartyrSelf;
import dev.ritualist.systems.sf1e.round.SalvageRitual;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The standing orders. */
public final class Orders {
    public static final List<StandingOrder> ALL = List.of(
            order("harmonize", "Harmonize every round", Orders::harmonize),
            order("salvage", "Hold and salvage", at -> at.may(SalvageRitual.class)),
            order("martyr", "Martyr if the leader would drop and I would not", Orders::martyr));

    private Orders() {}

    /** Not while the step is stalled, since any action would rule out Maintain and Join. */
    private static Optional<Choice> harmonize(Standpoint at) {
        return at.when(at.ritual().stall() == null, Harmonize.class);
    }

    private static Optional<Choice> martyr(Standpoint at) {
        return at.when(
                at.leaderIsHarmed() && at.sheet(at.circle().leader()).isDown() && at.couldBearTheHarm(),
                MartyrSelf.class);
    }

    private static StandingOrder order(String name, String label, Function<Standpoint, Optional<Choice>> move) {
        Policy policy = (me, glance) -> Standpoint.of(me, glance).flatMap(move);
        return new StandingOrder(name, label, policy);
    }
}
