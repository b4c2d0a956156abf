package dev.ritualist.imports;

import java.util.List;

/**
 * All that a file held.
 *
 * @param format its name for people, such as "Pathbuilder 2e"
 * @param notes those that belong to no one item
 */
public record Imported(String format, String system, List<Item> items, List<Note> notes) {
    public static Imported of(String format, String system, Item item) {
        return new Imported(format, system, List.of(item), List.of());
    }
}
