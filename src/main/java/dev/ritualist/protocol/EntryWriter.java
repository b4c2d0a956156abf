package dev.ritualist.protocol;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import dev.ritualist.rules.Line;
import dev.ritualist.table.Log;
import java.io.IOException;

/** Writes a line of the log with its facts as fields. */
final class EntryWriter extends JsonSerializer<Log.Entry> {
    @Override
    public void serialize(Log.Entry entry, JsonGenerator out, SerializerProvider with) throws IOException {
        out.writeStartObject();
        out.writeStringField("type", entry.type());
        out.writeStringField("text", entry.text());
        for (Line.Fact fact : entry.facts()) {
            with.defaultSerializeField(fact.name(), fact.value(), out);
        }
        out.writeEndObject();
    }
}
