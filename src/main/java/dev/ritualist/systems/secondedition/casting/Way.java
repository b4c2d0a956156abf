package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import dev.ritualist.systems.secondedition.sheet.Source;
import dev.ritualist.systems.secondedition.sheet.Spent;
import dev.ritualist.systems.secondedition.spell.Spell;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a character has a spell at hand.
 *
 * @param slot the rank of the slot that it takes, or else the same as {@code rank}
 * @param rank what it is cast at, or with spell points the least
 * @param left how many more times
 */
public record Way(Source source, String id, Spell spell, Price price, int slot, int rank, int left) {
    public static final int UNLIMITED = Integer.MAX_VALUE;

    public enum Price {
        NOTHING,
        SLOT,
        FOCUS,
        USE,
        POINTS
    }

    public boolean isOpen() {
        return left > 0 && rank >= spell.rank();
    }

    public Cast cast(Creature who, @Nullable String variant, @Nullable Feat shape) {
        return new Cast(
                who.id(),
                id,
                spell,
                variant,
                rank,
                source.bare(),
                price == Price.SLOT || price == Price.POINTS,
                shape,
                true);
    }

    void requireOpen(Creature who) {
        Require.that(
                rank >= spell.rank() && (price != Price.POINTS || rank <= who.highestRank()),
                "rank-too-high",
                () -> spell.name() + " is of rank " + spell.rank() + ", which is too high for " + who.name() + ".");
        Require.that(
                left > 0,
                price == Price.FOCUS ? "no-points" : "no-slot",
                () -> who.name()
                        + switch (price) {
                            case FOCUS -> " has no Focus Points left.";
                            case USE -> " has used that up for today.";
                            default -> " has no slot left for " + spell.name() + ".";
                        });
    }

    /** Spends the slot, the use or the Focus Point. Spell points are moved apart from this. */
    void spend(Play<Game> play, String caster) {
        Acts.spent(play, caster, spent -> switch (price) {
            case SLOT, USE -> spent.using(new Spent.Use(source.name(), id, slot));
            case FOCUS -> spent.withFocus(spent.focus() + 1);
            case NOTHING, POINTS -> spent;
        });
    }

    String words() {
        String remaining = " (" + left + " left)";
        return switch (price) {
            case NOTHING -> spell.isCantrip() ? "cantrip" : "at will";
            case SLOT -> "rank " + slot + (source.kind() == Source.Kind.FONT ? " font slot" : " slot") + remaining;
            case FOCUS -> "1 Focus Point" + remaining;
            case USE -> "innate" + remaining;
            case POINTS -> "spell points";
        };
    }
}
