package dev.ritualist.systems.secondedition.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that lasts: a spell, a ritual, what a spell left behind, or an effect of the GM's. */
public record Effect(int id, Magic magic, List<String> targets, Term term, Seen seen) {
    /**
     * How long it has.
     *
     * @param until when it runs out, which in an encounter is at the start of its caster's turn
     * @param sustainBy it ends with its caster's turn at this time, unless sustained in it
     * @param renewed when it was cast or last extended
     */
    public record Term(@Nullable Long until, @Nullable Long sustainBy, long renewed) {}

    /**
     * How it looks.
     *
     * @param known whether the party knows what it is
     * @param darkness the darkness that a light is in
     */
    public record Seen(boolean known, @Nullable Integer darkness, List<String> disbelievedBy) {}

    public Effect on(List<String> targets) {
        return new Effect(id, magic, targets, term, seen);
    }

    public Effect with(Term term) {
        return new Effect(id, magic, targets, term, seen);
    }

    public Effect with(Seen seen) {
        return new Effect(id, magic, targets, term, seen);
    }

    public String shownName() {
        return seen.known ? magic.name() : Cast.UNKNOWN;
    }

    public boolean has(String trait) {
        return magic.traits().contains(trait);
    }
}
