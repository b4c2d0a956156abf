package dev.ritualist.protocol;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** What the build recorded of itself. */
public final class Build {
    private static final Properties FACTS = new Properties();

    static {
        try (InputStream in = Build.class.getResourceAsStream("/build.properties")) {
            FACTS.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Build() {}

    /** "version", or "stamp", which differs for every build. */
    public static String fact(String name) {
        return requireNonNull(FACTS.getProperty(name));
    }
}
