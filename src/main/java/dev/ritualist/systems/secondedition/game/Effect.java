package dev.ritualist.systems.secondedition.game;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.OrEmpty;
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
     * @param excused the targets that the GM lets it stay on, though they are no longer valid
     */
    public record Term(
            @Nullable Long until,
            @Nullable Long sustainBy,
            long renewed,
            @OrEmpty List<String> excused) {}

    /**
     * How it looks.
     *
     * @param known whether the party knows what it is
     * @param darkness the darkness that a light is in
     * @param concealsFrom those who have disbelieved it, and from whom it still conceals what is behind it
     */
    public record Seen(
            boolean known,
            @Nullable Integer darkness,
            List<String> disbelievedBy,
            @OrEmpty List<String> concealsFrom) {}

    public Effect on(List<String> targets) {
        return new Effect(id, magic, targets, term, seen);
    }

    public Effect kept(@Nullable Long sustainBy, long renewed) {
        return new Effect(id, magic, targets, new Term(term.until, sustainBy, renewed, term.excused), seen);
    }

    public Effect excusing(String target) {
        return new Effect(
                id,
                magic,
                targets,
                new Term(term.until, term.sustainBy, term.renewed, Copy.with(term.excused, target)),
                seen);
    }

    public Effect identified() {
        return with(new Seen(true, seen.darkness, seen.disbelievedBy, seen.concealsFrom));
    }

    public Effect in(@Nullable Integer darkness) {
        return with(new Seen(seen.known, darkness, seen.disbelievedBy, seen.concealsFrom));
    }

    public Effect disbelievedBy(String who) {
        return with(new Seen(seen.known, seen.darkness, Copy.with(seen.disbelievedBy, who), seen.concealsFrom));
    }

    public Effect concealingFrom(String who) {
        return with(new Seen(seen.known, seen.darkness, seen.disbelievedBy, Copy.with(seen.concealsFrom, who)));
    }

    /** Its caster's id, which for a ritual or an effect of the GM's is nobody's. */
    public String caster() {
        return requireNonNullElse(magic.caster(), "");
    }

    public String shownName() {
        return seen.known ? magic.name() : Cast.UNKNOWN;
    }

    public boolean has(String trait) {
        return magic.traits().contains(trait);
    }

    private Effect with(Seen seen) {
        return new Effect(id, magic, targets, term, seen);
    }
}
