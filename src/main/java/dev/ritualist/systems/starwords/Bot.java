package dev.ritualist.systems.starwords;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Glance;
import dev.ritualist.rules.Policy;
import dev.ritualist.rules.StandingOrder;
import dev.ritualist.systems.starwords.bargain.Answer;
import dev.ritualist.systems.starwords.cast.CastSpell;
import dev.ritualist.systems.starwords.roller.PickSource;
import dev.ritualist.systems.starwords.roller.RollSpell;
import dev.ritualist.systems.starwords.time.Pass;
import java.util.List;
import java.util.Optional;

/** In a Bout it casts its newest spell, and rolls one first if it has none. It takes any bargain. */
final class Bot implements Policy {
    static final List<StandingOrder> ORDERS =
            List.of(new StandingOrder("pass", "Cast nothing in Bouts", (me, glance) -> glance.choice(me, Pass.class)));

    @Override
    public Optional<Choice> choose(String me, Glance glance) {
        return glance.choice(me, PickSource.class)
                .or(() -> glance.choice(me, Answer.AcceptBargain.class))
                .or(() -> glance.choice(me, Pass.class)
                        .map(pass -> onItsTurn(me, glance).orElse(pass)));
    }

    private static Optional<Choice> onItsTurn(String me, Glance glance) {
        return glance.choices(me).stream()
                .filter(choice -> choice.command() instanceof CastSpell)
                .reduce((older, newer) -> newer)
                .or(() -> glance.choice(me, RollSpell.class));
    }
}
