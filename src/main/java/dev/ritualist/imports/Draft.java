package dev.ritualist.imports;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.protocol.Json;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An item as it is being read. A field is a dotted path, such as "hp.max". */
public final class Draft {
    private final Item.Kind kind;
    private final ObjectNode value = Json.PLAIN.createObjectNode();
    private final Set<Note> notes = new LinkedHashSet<>();

    public Draft(Item.Kind kind) {
        this.kind = kind;
    }

    /** Sets a field to a number, text, list, map or record. Null leaves it out. */
    public void put(String field, @Nullable Object content) {
        if (content != null) {
            String[] steps = field.split("\\.", -1);
            ObjectNode parent = value;
            for (int step = 0; step < steps.length - 1; step++) {
                parent = parent.withObjectProperty(steps[step]);
            }
            parent.set(steps[steps.length - 1], Json.PLAIN.valueToTree(content));
        }
    }

    /** Sets a field that the item needs, or asks for it. {@code what} is its name in a sentence. */
    public void need(String field, @Nullable Object content, String what) {
        put(field, content);
        if (content == null) {
            ask(field, "The file does not give " + what + ".");
        }
    }

    public void read(@Nullable String field, String text) {
        notes.add(new Note(Note.Kind.READ, field, text));
    }

    public void estimated(@Nullable String field, String text) {
        notes.add(new Note(Note.Kind.ESTIMATED, field, text));
    }

    public void skipped(@Nullable String field, String text) {
        notes.add(new Note(Note.Kind.SKIPPED, field, text));
    }

    public void ask(@Nullable String field, String text) {
        notes.add(new Note(Note.Kind.ASK, field, text));
    }

    public Item item() {
        return new Item(kind, value, List.copyOf(notes));
    }
}
