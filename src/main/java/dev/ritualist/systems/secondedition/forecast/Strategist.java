package dev.ritualist.systems.secondedition.forecast;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Glance;
import dev.ritualist.rules.Policy;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.ritual.SecondaryCheck;
import dev.ritualist.systems.secondedition.view.Parts;
import dev.ritualist.systems.secondedition.view.RitualPart;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A bot that shares out the secondary checks as the advice would, and leaves all else to the quick bot. It never takes
 * the check that the ritual suggests for a person, and waits only for those who can be expected to roll.
 *
 * @param blank a game of this edition with nobody in it
 */
public record Strategist(Game blank, Policy quick) implements Policy {
    @Override
    public Optional<Choice> choose(String me, Glance glance) {
        Optional<Choice> first = quick.choose(me, glance);
        if (glance.choice(me, SecondaryCheck.class).isEmpty()
                || first.filter(choice -> !(choice.command() instanceof SecondaryCheck))
                        .isPresent()) {
            return first;
        }
        RitualPart ritual = glance.part(Parts.RITUAL, RitualPart.class).orElseThrow();
        return Picture.of(blank, glance, ritual)
                .flatMap(game -> best(new Odds(game), glance, ritual))
                .map(turn -> glance.choice(me, SecondaryCheck.class)
                        .filter(listed -> turn.caster().equals(me))
                        .map(listed -> Choice.of(new SecondaryCheck(me, turn.check(), null), listed.label())))
                .orElse(first);
    }

    /** Of turns that are even, the suggested ones come first, and of those a bot's. */
    private static Optional<Odds.Turn> best(Odds odds, Glance glance, RitualPart ritual) {
        Predicate<Odds.Turn> suggested =
                turn -> turn.caster().equals(ritual.checks().get(turn.check()).taker());
        Predicate<Odds.Turn> byPerson = turn -> glance.playerOf(turn.caster()) == Glance.Player.PERSON;
        return odds.turns().stream()
                .filter(turn -> isExpected(turn, glance, ritual))
                .max(Comparator.comparingDouble(turn -> odds.after(turn).worth()
                        + (suggested.test(turn) ? 2 * Odds.EVEN : 0)
                        + (byPerson.test(turn) ? 0 : Odds.EVEN)));
    }

    /** Hosted bots are asked only while one of them is suggested. */
    private static boolean isExpected(Odds.Turn turn, Glance glance, RitualPart ritual) {
        List<String> awaited = ritual.checks().stream()
                .filter(place -> place.outcome() == null)
                .flatMap(place -> Stream.ofNullable(place.taker()))
                .toList();
        String taker = ritual.checks().get(turn.check()).taker();
        boolean aPersons = taker != null && glance.playerOf(taker) == Glance.Player.PERSON;
        return switch (glance.playerOf(turn.caster())) {
            case PERSON -> awaited.contains(turn.caster());
            case BOT -> !aPersons;
            case HOSTED_BOT ->
                !aPersons && awaited.stream().anyMatch(id -> glance.playerOf(id) == Glance.Player.HOSTED_BOT);
        };
    }
}
