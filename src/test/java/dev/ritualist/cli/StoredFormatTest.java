package dev.ritualist.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Vocabulary;
import dev.ritualist.table.Change;
import dev.ritualist.table.TableEvent;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Events' names and fields are the journal's format, which every later version must read. They are listed in
 * {@code src/test/resources/format}. To list new ones, run this test with {@code -Dformat.extend}.
 */
class StoredFormatTest {
    private final Set<String> lines = new TreeSet<>();

    static Stream<Arguments> formats() {
        Map<String, List<Class<?>>> formats =
                new TreeMap<>(Map.of("Table", Copy.with(TableEvent.STORED, Change.class)));
        Games.ALL.forEach(system -> formats.put(
                system.getClass().getSimpleName(), system.vocabulary().events()));
        return formats.entrySet().stream()
                .map(format -> Arguments.argumentSet(format.getKey(), format.getKey(), format.getValue()));
    }

    @ParameterizedTest
    @MethodSource("formats")
    void whatWasStoredCanStillBeRead(String format, List<Class<?>> events) throws IOException {
        Path file = Path.of("src/test/resources/format", format + ".txt");
        Vocabulary.records(events).forEach(this::describe);
        List<String> listed = Files.exists(file) ? Files.readAllLines(file) : List.of();
        assertThat(listed).as("renamed, dropped or retyped").allMatch(lines::contains);
        assertThat(lines)
                .filteredOn(line ->
                        line.contains(": ") && !listed.contains(line) && listed.contains(line.split(": ", 2)[0]))
                .as("a stored record's new fields, which must be optional")
                .allMatch(line -> line.endsWith("?"));
        if (System.getProperty("format.extend") != null) {
            Files.write(file, lines);
        }
        assertThat(Files.readAllLines(file)).as("the list").containsAll(lines);
    }

    /** Lists a type and all that it holds, and gives its name. */
    private String describe(Type type) {
        if (type instanceof ParameterizedType generic) {
            return describe(generic.getRawType())
                    + Stream.of(generic.getActualTypeArguments())
                            .map(this::describe)
                            .toList();
        }
        if (!(type instanceof Class<?> raw)) {
            return type.getTypeName();
        }
        String name =
                raw.getName().substring(raw.getName().lastIndexOf('.') + 1).replace('$', '.');
        if (raw.isEnum()) {
            Stream.of(raw.getEnumConstants()).forEach(constant -> lines.add(name + " = " + Json.write(constant)));
        } else if (raw.isRecord() && lines.add(name)) {
            for (RecordComponent field : raw.getRecordComponents()) {
                boolean optional = field.getType() == boolean.class
                        || field.getAnnotatedType().isAnnotationPresent(Nullable.class)
                        || field.isAnnotationPresent(OrEmpty.class);
                lines.add(
                        name + ": " + field.getName() + " " + describe(field.getGenericType()) + (optional ? "?" : ""));
            }
        }
        return name;
    }
}
