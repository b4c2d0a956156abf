package dev.ritualist.rules;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Who the game is waiting for.
 *
 * @param purpose ends the sentence "Waiting for Ari and Bo …", such as "to salvage or pass"
 * @param reaction whether the first claim wins, so that bots let people go first
 * @param gm whether it is the GM's word that is wanted
 */
public record Waiting<S>(String purpose, boolean reaction, List<Awaited<S>> awaited, boolean gm) {
    /**
     * A character with something to decide.
     *
     * @param harmless what a timer or the GM's {@code moveOn} does for them. It spends and risks nothing, so some
     *     decisions have none.
     */
    public record Awaited<S>(String character, @Nullable Command<S> harmless) {}

    /** For characters whose decision has no harmless default. */
    public static <S> Waiting<S> forThese(String purpose, List<String> characters) {
        return forThese(purpose, false, characters, id -> null);
    }

    public static <S> Waiting<S> forThese(
            String purpose,
            boolean reaction,
            List<String> characters,
            Function<String, @Nullable Command<S>> harmless) {
        return new Waiting<>(
                purpose, reaction, Copy.each(characters, id -> new Awaited<S>(id, harmless.apply(id))), false);
    }

    public static <S> Waiting<S> forGm(String purpose) {
        return new Waiting<>(purpose, false, List.of(), true);
    }

    public static <S> Waiting<S> nobody() {
        return new Waiting<>("", false, List.of(), false);
    }

    public List<String> characters() {
        return Copy.each(awaited, Awaited::character);
    }

    /** The characters who have a harmless default. */
    public List<String> passable() {
        return Copy.each(Copy.where(awaited, one -> one.harmless != null), Awaited::character);
    }
}
