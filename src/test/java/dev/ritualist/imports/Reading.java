package dev.ritualist.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.cli.Games;
import dev.ritualist.protocol.Systems;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The one item in a file, as a test sees it. JSON is written with single quotes. */
public record Reading(Imported imported) {
    public static final Imports IMPORTS = new Imports(new Systems(Games.ALL));

    public static Reading of(String singleQuoted) {
        return new Reading(IMPORTS.read(bytes(singleQuoted), Hints.NONE));
    }

    public static byte[] bytes(String singleQuoted) {
        return singleQuoted.replace('\'', '"').getBytes(UTF_8);
    }

    /** The file with one piece of it changed, which must be there. */
    public static String changed(String file, String from, String to) {
        assertThat(file).contains(from);
        return file.replace(from, to);
    }

    public ObjectNode value() {
        return imported.items().get(0).value();
    }

    /** What is at a dotted path, as compact JSON. It is empty if nothing is. */
    public String at(String field) {
        return value().at("/" + field.replace('.', '/')).toString().replace('"', '\'');
    }

    /** The fields that have a note of this kind. */
    public List<String> fields(Note.Kind kind) {
        return notes(kind).map(Note::field).toList();
    }

    public String said(Note.Kind kind) {
        return notes(kind).map(Note::text).collect(Collectors.joining("\n"));
    }

    private Stream<Note> notes(Note.Kind kind) {
        return imported.items().get(0).notes().stream().filter(note -> note.kind() == kind);
    }
}
