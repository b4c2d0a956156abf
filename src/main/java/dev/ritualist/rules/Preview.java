package dev.ritualist.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a command would need and do, for a form to show as it is filled in.
 *
 * @param fields the form's fields, where they depend on what is filled in so far
 * @param detail the system's own picture of the result, such as the ritual that a paste was read as
 */
public record Preview(
        List<Requirement> checklist,
        @Nullable List<Field> fields,
        @Nullable Object detail) {
    public static final Preview NOTHING = new Preview(List.of(), null, null);

    /**
     * One line of a checklist.
     *
     * @param about a stable key, such as "script" or "assistants"
     * @param fixes what the GM can do about it in one click
     */
    public record Requirement(String about, String text, boolean met, List<Choice> fixes) {}
}
