package dev.ritualist.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags by which a command finds its configuration and its data. */
final class ConfigFlags {
    @Option(names = "--data", paramLabel = "<folder>", description = "Where sessions are kept.")
    private @Nullable String data;

    @Option(names = "--database", paramLabel = "<jdbc-url>", description = "A PostgreSQL database to keep them in.")
    private @Nullable String database;

    @Option(
            names = "--config",
            paramLabel = "<file>",
            description = "Settings. By default, ./config.json if it exists.")
    private @Nullable Path config;

    static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    Config config(Map<String, Object> otherFlags) {
        Optional<Path> file = Optional.ofNullable(config)
                .or(() -> variable("RITUALIST_CONFIG").map(Path::of))
                .or(() -> Optional.of(Path.of("config.json")).filter(Files::exists));
        Map<String, Object> flags = new HashMap<>(otherFlags);
        Optional.ofNullable(data).ifPresent(given -> flags.put("data", given));
        Optional.ofNullable(database).ifPresent(given -> flags.put("database", given));
        return Config.load(file, System.getenv(), flags);
    }
}
