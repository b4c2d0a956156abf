package dev.ritualist.imports;

import org.jspecify.annotations.Nullable;

/**
 * Something to know before trusting an import.
 *
 * @param field the dotted path of what it is about in the item's value, such as "skills.arcana"
 */
public record Note(Kind kind, @Nullable String field, String text) {
    public enum Kind {
        READ,
        ESTIMATED,
        SKIPPED,
        /** The file does not say, so the field is left out until someone does. */
        ASK
    }
}
