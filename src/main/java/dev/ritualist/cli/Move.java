package dev.ritualist.cli;

import dev.ritualist.journal.Postgres;
import dev.ritualist.journal.Removal;
import dev.ritualist.rules.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "move", description = "Copies a data folder's sessions into an empty PostgreSQL database.")
final class Move implements Callable<Integer> {
    @Mixin
    private final ConfigFlags configFlags = new ConfigFlags();

    @Override
    public Integer call() throws IOException {
        Config config = configFlags.config(Map.of());
        String url = config.database();
        if (url == null) {
            throw new Stop("Name the database to move to with --database.");
        }
        Path path = Path.of(config.data());
        DataFolder.requireJournal(path);
        // Holding the folder shows that no server is still adding to it.
        try (DataFolder folder = new DataFolder(path)) {
            long sessions = Removal.move(folder.journalFile(), new Postgres(url, Postgres.Use.ALONE));
            Terminal.say("The database now has " + Words.count(sessions, "session")
                    + ". Serve with --database from now on, and with the same --data, which has the host key.");
            return 0;
        } catch (SQLException e) {
            throw SharedDatabase.unusable(e);
        }
    }
}
