package dev.ritualist.systems.starwords.sheet;

import dev.ritualist.rules.Refusal;
import dev.ritualist.systems.starwords.words.Source;
import java.util.List;
import java.util.Optional;

/** A character's birth signs. */
public record Signs(Source star, Source sun, Source moon) {
    public List<Source> all() {
        return List.of(star, sun, moon);
    }

    Optional<Refusal> check() {
        return Refusal.unless(
                Source.STARS.contains(star) && Source.SUNS.contains(sun) && Source.MOONS.contains(moon),
                "invalid",
                () -> "Birth signs are one star, one sun and one moon.");
    }
}
