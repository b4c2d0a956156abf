package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** What is logged in this process during a test. */
final class Printed implements BeforeEachCallback, AfterEachCallback {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final PrintStream usual = System.err;

    @Override
    public void beforeEach(ExtensionContext context) {
        System.setErr(new PrintStream(bytes, true, UTF_8));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        System.setErr(usual);
    }

    /** Each stack trace, once, as its exception and the first line of ours. */
    Set<String> traces() {
        return Pattern.compile("(?m)^(\\S.{0,200}).*\\R((?:\\tat .*\\R)++)")
                .matcher(toString())
                .results()
                .map(trace -> trace.group(1).replaceAll("\\d+", "0")
                        + trace.group(2)
                                .lines()
                                .filter(line -> line.contains("dev.ritualist"))
                                .limit(3)
                                .toList())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    void clear() {
        bytes.reset();
    }

    @Override
    public String toString() {
        return bytes.toString(UTF_8);
    }
}
