package dev.ritualist.systems.sf1e.game;

import dev.ritualist.systems.sf1e.magic.CastingClass;
import dev.ritualist.systems.sf1e.magic.SpellSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a character has agreed to do when the next downtime begins, with every choice made.
 *
 * @param subject a ritual or a spell, by id
 * @param with pupils, or those who share the practice
 * @param words such as "learn Commune at level 5"
 */
public record Pursuit(
        Kind kind,
        String subject,
        @Nullable Integer level,
        List<String> with,
        SpellSource.@Nullable Kind source,
        @Nullable CastingClass castingClass,
        String words,
        long seconds) {

    public enum Kind {
        PRACTICE,
        LEARN,
        TEACH,
        SCRIBE
    }

    public static Pursuit of(
            Kind kind, String ritual, @Nullable Integer level, List<String> with, String words, long seconds) {
        return new Pursuit(kind, ritual, level, with, null, null, words, seconds);
    }
}
