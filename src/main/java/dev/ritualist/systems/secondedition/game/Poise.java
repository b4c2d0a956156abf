package dev.ritualist.systems.secondedition.game;

import dev.ritualist.systems.secondedition.sheet.Feat;
import org.jspecify.annotations.Nullable;

/**
 * What a character's last few actions have set up.
 *
 * @param shape a spellshape feat, waiting for its spell
 * @param justSpent the points in a spell, if casting it was their last action
 * @param recycled points for a cast made by the end of their turn at {@code recycledBy}
 * @param readied whether they are ready to join a chant
 */
public record Poise(@Nullable Feat shape, int justSpent, int recycled, long recycledBy, boolean readied) {
    public static final Poise NONE = new Poise(null, 0, 0, 0, false);

    public Poise after(@Nullable Feat shape, int justSpent) {
        return new Poise(shape, justSpent, recycled, recycledBy, readied);
    }

    public Poise recycling(int recycled, long recycledBy) {
        return new Poise(shape, justSpent, recycled, recycledBy, readied);
    }

    public Poise ready(boolean readied) {
        return new Poise(shape, justSpent, recycled, recycledBy, readied);
    }
}
