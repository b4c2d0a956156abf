package dev.ritualist.rules;

import dev.ritualist.rules.forecast.Forecaster;
import dev.ritualist.rules.forecast.Temperament;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The rules of one game, as pure functions of its state {@code S}, an immutable record. The rest is in its commands
 * and events, which carry their own behaviour.
 */
public interface GameSystem<S> {
    /** A system whose manual has content to load gives this without it, so that the server starts at once. */
    default String id() {
        return manual().id();
    }

    Manual<S> manual();

    Vocabulary vocabulary();

    /** A game with nobody in it. */
    S start();

    /** The same game under these house rules. */
    S configure(S game, Settings settings);

    /** Each character's name by id, in the order in which they came. */
    Map<String, String> characters(S game);

    /** What a character might try now. The legal ones become choices, and the rest are shown with their reasons. */
    List<Command<S>> moves(S game, String character);

    /** The GM's own moves. The legal ones become choices, and at least one always is. */
    List<Command<S>> gmMoves(S game);

    /** The GM's overrides, each with defaults and fields, and always in as many drawers. The legal ones are offered. */
    List<Drawer<S>> tools(S game);

    /** The game's parts of the view, each an immutable value. A part is sent again when it no longer equals the last. */
    Map<String, Object> view(S game, Sight sight);

    /** The same parts, for a system that saves work by grouping them. They are always of the same kinds, in the same order. */
    default List<Panel> panels(S game) {
        return List.of(Panel.bySight(game, this::view));
    }

    /** Which characters are sure to have the same offers in both games, so that theirs are not listed afresh. */
    default Predicate<String> sameMoves(S before, S after) {
        boolean same = before.equals(after);
        return character -> same;
    }

    Waiting<S> waiting(S game);

    /** How a bot plays. It is asked after every change, and begins nothing unbidden. */
    Policy bot();

    /**
     * How a bot plays when it has time to think, which it does away from the event loops. A hosted one is asked only
     * when {@link #bot} has a move for some hosted bot.
     */
    default Optional<Policy> strategist(Temperament temperament) {
        return Optional.empty();
    }

    default Optional<Forecaster<S>> forecaster() {
        return Optional.empty();
    }

    /** What else the GM does to ready a sample session, once its party is in. */
    default List<Command<S>> sample(S game) {
        return List.of();
    }

    /** What sets a fresh sample party playing, with its first character in the part most worth a person's time. */
    Command<S> opening(S game);
}
