package dev.ritualist.rules.world;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.GameTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The GM's tools in every game. Their defaults change only when there is something new to lift, remove or end. */
public final class Overrides {
    /** For a game's vocabulary, with {@link WorldEvent} among its events. A game may leave one out for its own. */
    public static final List<Class<?>> COMMANDS = List.of(
            DealDamage.class,
            Heal.class,
            AddCondition.class,
            LiftCondition.class,
            AddModifier.class,
            RemoveModifier.class,
            PassTime.class,
            AddEffect.class,
            EndEffect.class,
            RemoveCharacter.class);

    private Overrides() {}

    /** The game's own commands, and then these. */
    public static List<Class<?>> commandsAfter(List<Class<?>> own) {
        return Stream.concat(own.stream(), COMMANDS.stream()).toList();
    }

    /** The game's own tools, and then these. */
    public static <S extends World<S>> List<Command<S>> after(List<Command<S>> own, S game) {
        return Copy.joined(own, Copy.joined(everyday(game), removal(game)));
    }

    /** All but the removal of a character. They go by the party and the effects, and not by what is under way. */
    public static <S extends World<S>> List<Command<S>> everyday(S game) {
        Lexicon lexicon = game.lexicon();
        String type = lexicon.bonusTypes().stream().findFirst().orElse(null);
        List<Command<S>> tools = new ArrayList<>();
        Consumer<Function<Member, List<Command<S>>>> add = candidates -> tools.addAll(firstLegal(game, candidates));
        add.accept(who -> List.of(new DealDamage<S>(who.id(), 1, null)));
        add.accept(who -> List.of(new Heal<S>(who.id(), 1, null)));
        add.accept(who ->
                List.of(new AddCondition<S>(who.id(), lexicon.conditions().get(0), 0L)));
        add.accept(who -> Copy.each(who.conditions(), held -> new LiftCondition<S>(who.id(), held.name())));
        add.accept(who -> List.of(new AddModifier<S>(who.id(), "the GM", 2, type, Bonus.ALL, 0L)));
        add.accept(who -> Copy.each(who.modifiers(), held -> new RemoveModifier<S>(who.id(), held.source())));
        tools.add(new PassTime<>(GameTime.HOUR));
        tools.add(new AddEffect<>("A blessing", GameTime.DAY));
        game.effects().stream().findFirst().ifPresent(effect -> tools.add(new EndEffect<>(effect.id())));
        return tools;
    }

    public static <S extends World<S>> List<Command<S>> removal(S game) {
        return firstLegal(game, who -> List.of(new RemoveCharacter<S>(who.id())));
    }

    /** One tool, or none. */
    private static <S extends World<S>> List<Command<S>> firstLegal(
            S game, Function<Member, List<Command<S>>> candidates) {
        for (Member who : game.party().values()) {
            Optional<Command<S>> legal =
                    Copy.first(candidates.apply(who), tool -> tool.check(game).isEmpty());
            if (legal.isPresent()) {
                return List.of(legal.get());
            }
        }
        return List.of();
    }
}
