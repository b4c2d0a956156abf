package dev.ritualist.protocol;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import java.io.IOException;

/** For a place that holds many types. Jackson remembers eight for each, and sets a ninth up again for every value. */
final class ByOwnType extends JsonSerializer<Object> {
    @Override
    public void serialize(Object value, JsonGenerator out, SerializerProvider with) throws IOException {
        with.defaultSerializeValue(value, out);
    }
}
