package dev.ritualist.rules;

import java.util.Optional;

/** A way of playing a character. */
@FunctionalInterface
public interface Policy {
    /** One of the character's choices as it is listed or with its fields filled in, or none for now. */
    Optional<Choice> choose(String character, Glance glance);
}
