package dev.ritualist.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something to fill in, described well enough for the page to draw it. {@code name} is the command's field. */
public record Field(
        String name,
        String label,
        Kind kind,
        @Nullable List<Option> options,
        @Nullable Long min,
        @Nullable Long max) {

    public enum Kind {
        /** One of the options. */
        ONE,
        /** A list of any of the options. */
        MANY,
        /** Any text. Options, if there are some, are suggestions. */
        TEXT,
        NUMBER,
        TOGGLE,
        /** A length of time in seconds. */
        DURATION,
        /** A list of things, each with a name and a value. */
        OFFERINGS
    }

    public record Option(Object value, String label) {}

    public static Field of(String name, String label, Kind kind) {
        return new Field(name, label, kind, null, null, null);
    }

    public static Field of(String name, String label, Kind kind, List<Option> options) {
        return new Field(name, label, kind, options, null, null);
    }

    public static Field of(String name, String label, Kind kind, long min, long max) {
        return new Field(name, label, kind, null, min, max);
    }
}
