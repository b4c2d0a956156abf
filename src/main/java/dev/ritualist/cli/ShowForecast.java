package dev.ritualist.cli;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.imports.Hints;
import dev.ritualist.imports.Imported;
import dev.ritualist.imports.Imports;
import dev.ritualist.imports.Item;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.forecast.Audition;
import dev.ritualist.rules.forecast.Forecast;
import dev.ritualist.rules.forecast.Forecaster;
import dev.ritualist.rules.forecast.Temperament;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "forecast", description = "Prints a party's odds on a ritual, with no server running.")
final class ShowForecast implements Callable<Integer> {
    @Parameters(
            paramLabel = "RITUAL",
            description = "A published ritual's name, a file that holds one, or - to paste it.")
    private String ritual;

    @Option(
            names = "--party",
            paramLabel = "<file>",
            description =
                    "Characters, as import reads them. Repeat it for more files. By default, the ready-made party.")
    private List<String> party = List.of();

    @Option(names = "--level", description = "The ritual's level or rank.")
    private @Nullable Integer level;

    @Option(names = "--leader", paramLabel = "<name>", description = "Who leads.")
    private @Nullable String leader;

    @Option(
            names = "--assistants",
            paramLabel = "<name>",
            split = ",",
            arity = "0..1",
            description = "Who assists, or with no names, nobody.")
    private @Nullable List<String> assistants;

    @Option(names = "--system", description = "The game, if no file says. By default, sf1e.")
    private @Nullable String system;

    @Option(
            names = "--temperament",
            defaultValue = "bold",
            paramLabel = "bold|careful",
            description = "How the party plays.")
    private Temperament temperament;

    @Option(names = "--json", description = "Prints what POST /api/forecast would answer.")
    private boolean json;

    private final Systems systems = new Systems(Games.ALL);

    @Override
    public Integer call() throws IOException {
        boolean written = ritual.equals("-") || new File(ritual).isFile();
        List<Item> rituals = written ? read(ritual, Item.Kind.RITUAL) : List.of();
        List<Item> characters = party.stream()
                .flatMap(file -> read(file, Item.Kind.CHARACTER).stream())
                .toList();
        Codec codec = systems.codec(requireNonNullElse(system, "sf1e"));
        Workbench bench = new Workbench(codec, characters);
        String id = Words.id(written ? bench.add(rituals.get(0)) : ritual);
        Forecaster<Object> forecaster = bench.game()
                .system()
                .forecaster()
                .orElseThrow(() -> new Stop(codec.system().manual().name() + " has no rituals to forecast."));
        Audition<Object> audition = forecaster.audition(
                bench.game().state(),
                new Audition.Wish(
                        id,
                        level,
                        leader == null ? null : bench.id(leader),
                        assistants == null
                                ? null
                                : assistants.stream()
                                        .filter(name -> !name.isBlank())
                                        .map(bench::id)
                                        .toList()));
        Forecast forecast = forecaster.withHelp(audition.game(), audition.begin(), Sight.GM, temperament);
        if (json) {
            audition.notes().forEach(note -> System.err.println(Words.oneLine(note)));
            Terminal.data(Json.PLAIN.writerWithDefaultPrettyPrinter().writeValueAsString(forecast) + "\n");
        } else {
            audition.notes().forEach(Terminal::say);
            ForecastText.lines(forecast).forEach(Terminal::say);
        }
        return 0;
    }

    /** The first file that is read settles the game. */
    private List<Item> read(String file, Item.Kind kind) {
        try (InputStream in = file.equals("-") ? System.in : Files.newInputStream(Path.of(file))) {
            Imported imported =
                    new Imports(systems).read(in.readNBytes(Imports.MOST_BYTES + 1), new Hints(system, level));
            system = imported.system();
            imported.notes().forEach(note -> System.err.println(Words.oneLine(note.text())));
            List<Item> items = imported.items().stream()
                    .filter(item -> item.kind() == kind)
                    .toList();
            if (items.isEmpty()) {
                throw new Stop(file + " holds no " + kind.name().toLowerCase(Locale.ROOT) + ".");
            }
            return items;
        } catch (IOException e) {
            throw new Stop(file + " cannot be read.");
        }
    }
}
