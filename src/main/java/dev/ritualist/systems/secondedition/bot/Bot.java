package dev.ritualist.systems.secondedition.bot;

import dev.ritualist.rules.Action;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Glance;
import dev.ritualist.rules.Policy;
import dev.ritualist.rules.Share;
import dev.ritualist.rules.StandingOrder;
import dev.ritualist.systems.secondedition.casting.Counterspell;
import dev.ritualist.systems.secondedition.casting.PrepareSpells;
import dev.ritualist.systems.secondedition.effect.Sustain;
import dev.ritualist.systems.secondedition.encounter.EndTurn;
import dev.ritualist.systems.secondedition.points.JoinChant;
import dev.ritualist.systems.secondedition.points.RaiseLimit;
import dev.ritualist.systems.secondedition.reaction.Pass;
import dev.ritualist.systems.secondedition.reaction.ReleaseSpell;
import dev.ritualist.systems.secondedition.ritual.Pledge;
import dev.ritualist.systems.secondedition.ritual.PrimaryCheck;
import dev.ritualist.systems.secondedition.ritual.SecondaryCheck;
import dev.ritualist.systems.secondedition.ritual.SpendDay;
import dev.ritualist.systems.secondedition.view.Parts;
import dev.ritualist.systems.secondedition.view.RitualPart;
import java.util.List;
import java.util.Optional;

/** Answers whatever is asked of its character and takes their turns. It begins nothing, and spends nothing on its own. */
public final class Bot implements Policy {
    public static final List<StandingOrder> ORDERS = List.of(
            new StandingOrder("ritualChecks", "Make my ritual checks", Bot::ritualCheck),
            new StandingOrder("joinIn", "Join every chant, and raise every limit", Bot::joinIn),
            new StandingOrder("pass", "Pass on every reaction", (me, glance) -> glance.choice(me, Pass.class)),
            new StandingOrder("sustain", "Sustain my spells", Bot::sustain));

    @Override
    public Optional<Choice> choose(String me, Glance glance) {
        return joinIn(me, glance)
                .or(() -> first(
                        me,
                        glance,
                        List.of(
                                Counterspell.class,
                                Pass.class,
                                ReleaseSpell.class,
                                SpendDay.class,
                                PrepareSpells.class)))
                .or(() -> ritualCheck(me, glance))
                .or(() -> pledge(me, glance))
                .or(() -> glance.choice(me, EndTurn.class)
                        .map(end -> Tactics.turn(me, glance).orElse(end)));
    }

    static Optional<Choice> first(String me, Glance glance, List<Class<? extends Action>> actions) {
        return actions.stream()
                .flatMap(action -> glance.choice(me, action).stream())
                .findFirst();
    }

    static Optional<Choice> sustain(String me, Glance glance) {
        return glance.choice(me, EndTurn.class).flatMap(myTurn -> glance.choice(me, Sustain.class));
    }

    private static Optional<Choice> joinIn(String me, Glance glance) {
        return first(me, glance, List.of(JoinChant.class, RaiseLimit.class));
    }

    /** An extra caster leaves the checks to those who are better at them. */
    private static Optional<Choice> ritualCheck(String me, Glance glance) {
        return glance.choice(me, SecondaryCheck.class)
                .filter(check -> glance.part(Parts.RITUAL, RitualPart.class).stream()
                        .flatMap(ritual -> ritual.checks().stream())
                        .anyMatch(place -> me.equals(place.taker())))
                .or(() -> glance.choice(me, PrimaryCheck.class));
    }

    private static Optional<Choice> pledge(String me, Glance glance) {
        return glance.choice(me, Pledge.class)
                .filter(choice -> glance.part(Parts.RITUAL, RitualPart.class)
                        .filter(ritual -> ritual.shortfall() > 0
                                && choice.command() instanceof Pledge pledge
                                && pledge.amount()
                                        > ritual.pledges()
                                                .getOrDefault(me, Share.NOTHING)
                                                .credits())
                        .isPresent());
    }
}
