package dev.ritualist.protocol;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.util.NameTransformer;
import dev.ritualist.rules.Action;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Vocabulary;
import dev.ritualist.table.Choices;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Writes choices with the window in each command. */
final class ChoicesWriter extends JsonSerializer<Choices> {
    private static final SerializableString COMMAND = new SerializedString("command");
    private static final SerializableString ACTION = new SerializedString("action");
    private static final SerializableString WINDOW = new SerializedString("window");
    private static final SerializableString LABEL = new SerializedString("label");
    private static final SerializableString CHANCE = new SerializedString("chance");
    private static final SerializableString DETAIL = new SerializedString("detail");
    private static final SerializableString STAKES = new SerializedString("stakes");
    private static final SerializableString FIELDS = new SerializedString("fields");

    /** An action's name, and the writer of its command's own fields. */
    private record Verb(SerializableString name, JsonSerializer<Object> fields) {}

    private final Map<Class<?>, Verb> verbs = new ConcurrentHashMap<>();

    @Override
    public void serialize(Choices choices, JsonGenerator out, SerializerProvider with) throws IOException {
        out.writeStartArray();
        for (Choice choice : choices.list()) {
            out.writeStartObject();
            out.writeFieldName(COMMAND);
            command(choice.command(), choices.window(), out, with);
            text(LABEL, choice.label(), out);
            if (choice.chance() != null) {
                out.writeFieldName(CHANCE);
                out.writeNumber(choice.chance());
            }
            text(DETAIL, choice.detail(), out);
            text(STAKES, choice.stakes(), out);
            if (choice.fields() != null) {
                out.writeFieldName(FIELDS);
                with.defaultSerializeValue(choice.fields(), out);
            }
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private void command(Action command, @Nullable Long window, JsonGenerator out, SerializerProvider with)
            throws IOException {
        Class<?> type = command.getClass();
        Verb verb = verbs.get(type);
        if (verb == null) {
            verb = new Verb(
                    new SerializedString(Vocabulary.nameOf(type)),
                    with.findValueSerializer(type).unwrappingSerializer(NameTransformer.NOP));
            verbs.put(type, verb);
        }
        out.writeStartObject();
        out.writeFieldName(ACTION);
        out.writeString(verb.name);
        verb.fields.serialize(command, out, with);
        if (window != null) {
            out.writeFieldName(WINDOW);
            out.writeNumber(window);
        }
        out.writeEndObject();
    }

    private static void text(SerializableString name, @Nullable String text, JsonGenerator out) throws IOException {
        if (text != null) {
            out.writeFieldName(name);
            out.writeString(text);
        }
    }
}
