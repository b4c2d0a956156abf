package dev.ritualist.rules.world;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.LastingEffect;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What every game's state has: a clock, a party and lasting effects. A state that implements this gets the passing of
 * {@link Time} and the GM's common {@link Overrides}.
 */
public interface World<S extends World<S>> {
    /** Game time in seconds. */
    long clock();

    /** By id, in the order in which they came. */
    Map<String, ? extends Member> party();

    List<LastingEffect> effects();

    Lexicon lexicon();

    S at(long clock);

    S withEffects(List<LastingEffect> effects);

    S withConditions(String character, List<Condition> conditions);

    S withModifiers(String character, List<Bonus> modifiers);

    /** The game with no trace of a character that could hold it up. */
    S without(String character);

    /** Deals damage from outside the rules. The type is in lower case. */
    void damage(Play<S> play, String character, int amount, @Nullable String type);

    /** Gives points back to one of the lexicon's pools. */
    void heal(Play<S> play, String character, int amount, String pool);

    /** Gives a condition by the GM's word. */
    default void afflict(Play<S> play, String character, Condition condition) {
        play.happen(new WorldEvent.ConditionGained<>(character, condition, clock()));
    }

    /** Ends "until …", for a condition with no set end. */
    default String conditionsLastUntil() {
        return "a night's rest";
    }

    /** Ends whatever of the game's own has run out, now that the clock has moved. */
    default void lapse(Play<S> play) {}

    /** Moves the game on, if it was waiting for someone who has just been removed. */
    default void settle(Play<S> play) {}

    /** Why a character cannot be removed just now. */
    default Optional<Refusal> stillNeeds(String character) {
        return Optional.empty();
    }

    default Member member(String id) {
        return requireNonNull(party().get(id), id);
    }

    /** Someone's name, even if they have been removed since. */
    default String name(String id) {
        Member who = party().get(id);
        return who == null ? id : who.name();
    }
}
