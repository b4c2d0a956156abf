package dev.ritualist.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.ritualist.imports.Hints;
import dev.ritualist.imports.Imported;
import dev.ritualist.imports.Imports;
import dev.ritualist.imports.Item;
import dev.ritualist.imports.Note;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Prints what it reads from a character, spell or ritual file, as JSON.")
final class Import implements Callable<Integer> {
    @Parameters(paramLabel = "FILE")
    private String file;

    @Option(names = "--level", description = "The ritual's level, if its title has none.")
    private @Nullable Integer level;

    @Option(names = "--system", description = "The game that it must be for, such as sf1e.")
    private @Nullable String system;

    @Option(names = "--report", description = "Prints the format, the game, and every item with its notes.")
    private boolean report;

    static Import of(String file) {
        Import plain = new Import();
        plain.file = file;
        return plain;
    }

    @Override
    public Integer call() {
        Imported imported = new Imports(Catalogue.SYSTEMS).read(bytes(), new Hints(system, level));
        System.err.println(Words.oneLine(imported.format() + ", for " + imported.system()));
        imported.notes().forEach(note -> tell("", note));
        imported.items().forEach(item -> item.notes().forEach(note -> tell(item.name() + ": ", note)));
        Object shown = report ? imported : values(imported.items());
        try {
            Terminal.data(Json.PLAIN.writerWithDefaultPrettyPrinter().writeValueAsString(shown) + "\n");
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
        return 0;
    }

    private static Object values(List<Item> items) {
        return items.size() == 1
                ? items.get(0).value()
                : items.stream().map(Item::value).toList();
    }

    private static void tell(String about, Note note) {
        String kind = note.kind().name().toLowerCase(Locale.ROOT);
        String field = note.field() == null ? "" : " " + note.field();
        System.err.println(Words.oneLine(about + kind + field + ": " + note.text()));
    }

    private byte[] bytes() {
        try (InputStream in = Files.newInputStream(Path.of(file))) {
            return in.readNBytes(Imports.MOST_BYTES + 1);
        } catch (IOException | InvalidPathException e) {
            throw new Stop(file + " cannot be read.");
        }
    }
}
