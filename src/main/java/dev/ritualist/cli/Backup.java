package dev.ritualist.cli;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Copies the data folder to a new one. It is safe while people play.")
final class Backup implements Callable<Integer> {
    @Parameters(paramLabel = "FOLDER", description = "A new or empty folder.")
    private Path copy;

    @Mixin
    private final ConfigFlags configFlags = new ConfigFlags();

    @Override
    public Integer call() {
        Config config = configFlags.config(Map.of());
        if (config.database() != null) {
            throw new Stop("The sessions are in PostgreSQL, so back them up with its own pg_dump.");
        }
        DataFolder.copy(Path.of(config.data()), copy);
        Terminal.say("Backed up to " + copy + ". To restore it, start Ritualist with that folder as its --data.");
        return 0;
    }
}
