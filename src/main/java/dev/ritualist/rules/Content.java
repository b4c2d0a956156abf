package dev.ritualist.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Game content that ships in the jar, under {@code content/}. */
public final class Content {
    private Content() {}

    /** The lines of a file, without blank ones and comments. */
    public static List<String> lines(String path) {
        return text(path)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }

    /** Such as "ogl/rituals.txt". */
    public static String text(String path) {
        try (InputStream in = requireNonNull(Content.class.getResourceAsStream("/content/" + path), path)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
