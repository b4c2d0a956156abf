package dev.ritualist.protocol;

import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SequenceWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;

/** One thread's open writer. An update is made of many small values, and opening a writer costs as much as one of them. */
final class Pen extends ByteArrayOutputStream {
    private static final int MOST_KEPT = 128 * 1024;

    /** A writer is quick only with the types that its mapper had met when it was opened. */
    private static final int MOST_USES = 10_000;

    private final SequenceWriter writer;
    private int uses;
    private boolean finished = true;

    Pen(ObjectMapper mapper) {
        try {
            writer = mapper.writer()
                    .with(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                    .withRootValueSeparator("")
                    .writeValues(this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The value's JSON, without so many bytes at its start and at its end. */
    byte[] write(Object value, int start, int end) {
        finished = false;
        uses++;
        count = 0;
        try {
            writer.write(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        finished = true;
        return Arrays.copyOfRange(buf, start, count - end);
    }

    /** It is not once a value has failed halfway, or has left it holding much memory. */
    boolean isReusable() {
        return finished && uses < MOST_USES && buf.length <= MOST_KEPT;
    }
}
