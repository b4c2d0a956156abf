package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.GameTime;
import dev.ritualist.systems.sf1e.game.Dcs;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Waiver;
import dev.ritualist.systems.sf1e.party.Bonus;
import dev.ritualist.systems.sf1e.party.Condition;
import dev.ritualist.systems.sf1e.party.RestKind;
import dev.ritualist.systems.sf1e.party.Ritualist;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The GM's overrides with their defaults, which change only when there is something new to lift, remove or end. */
public final class Tools {
    public static final List<Class<?>> COMMANDS = List.of(
            AddRitual.class,
            DealDamage.class,
            Heal.class,
            AddCondition.class,
            LiftCondition.class,
            AddModifier.class,
            RemoveModifier.class,
            GiveCredits.class,
            GrantScript.class,
            RemoveCharacter.class,
            SetResult.class,
            ChangeDc.class,
            Waive.class,
            PassTime.class,
            RestParty.class,
            AddEffect.class,
            EndEffect.class);

    private Tools() {}

    public static List<Command<Game>> of(Game game) {
        List<Command<Game>> tools = new ArrayList<>();
        String ritual = game.library().entries().iterator().next().id();
        if (game.isCasting()) {
            tools.add(new SetResult(true));
            tools.add(new ChangeDc(Dcs.Kind.SKILL, game.casting().dcs().skill()));
        }
        tools.add(new Waive(Waiver.COST, game.isCasting() ? null : ritual, false));
        game.party().keySet().stream()
                .findFirst()
                .ifPresent(first -> tools.addAll(List.of(
                        new DealDamage(first, 1, null),
                        new Heal(first, 1, Heal.Points.HP),
                        new AddCondition(first, Condition.SHAKEN, 0L),
                        new AddModifier(first, "the GM", 2, Bonus.CIRCUMSTANCE, Bonus.ALL, 0L),
                        new GiveCredits(first, 1_000),
                        new GrantScript(first, ritual, null, false))));
        first(game, who -> who.conditions().stream().map(held -> new LiftCondition(who.id(), held.name())))
                .ifPresent(tools::add);
        first(game, who -> who.modifiers().stream().map(held -> new RemoveModifier(who.id(), held.source())))
                .ifPresent(tools::add);
        tools.add(new PassTime(GameTime.HOUR));
        tools.add(new RestParty(RestKind.NIGHT));
        tools.add(new AddEffect("A blessing", GameTime.DAY));
        game.effects().stream().findFirst().ifPresent(effect -> tools.add(new EndEffect(effect.id())));
        first(game, who -> Stream.of(new RemoveCharacter(who.id()))).ifPresent(tools::add);
        return tools;
    }

    private static Optional<Command<Game>> first(Game game, Function<Ritualist, Stream<Command<Game>>> candidates) {
        return game.party().values().stream()
                .flatMap(candidates)
                .filter(tool -> tool.check(game).isEmpty())
                .findFirst();
    }
}
