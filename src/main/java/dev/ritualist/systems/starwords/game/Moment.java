package dev.ritualist.systems.starwords.game;

import dev.ritualist.rules.Copy;
import dev.ritualist.systems.starwords.sheet.Measure;
import java.util.List;

/**
 * The Bout, Round or Turn being played.
 *
 * @param casts what will resolve at its end, in the order declared
 * @param acted who has declared a spell in it, or passed
 */
public record Moment(Measure measure, int number, List<Cast> casts, List<String> acted) {
    public static Moment of(Measure measure, int number, List<Cast> casts) {
        return new Moment(
                measure, number, casts, casts.stream().map(Cast::caster).toList());
    }

    public Moment actedBy(String character) {
        return new Moment(measure, number, casts, Copy.with(acted, character));
    }

    public Moment withCasts(List<Cast> casts) {
        return new Moment(measure, number, casts, acted);
    }

    /** Without this caster's spell. */
    public Moment without(String caster) {
        return withCasts(
                casts.stream().filter(cast -> !cast.caster().equals(caster)).toList());
    }
}
