package dev.ritualist.cli;

import dev.ritualist.exports.Transcript;
import dev.ritualist.journal.Journal;
import dev.ritualist.journal.Postgres;
import dev.ritualist.journal.Records;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Words;
import dev.ritualist.session.Chronicle;
import dev.ritualist.table.Seat;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Prints a session as a file that another server can open, or its log.")
final class Export implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "SESSION", description = "Its id or name, unless there is only one.")
    private @Nullable String session;

    @Option(names = "--log", paramLabel = "<format>", description = "Print the log, as markdown, bbcode or text.")
    private @Nullable String log;

    @Option(names = "--players", description = "Print the log as the players saw it.")
    private boolean players;

    @Mixin
    private final ConfigFlags configFlags = new ConfigFlags();

    @Override
    public Integer call() throws IOException, SQLException {
        if (players && log == null) {
            throw new Stop("--players goes with --log, since a session's file is the GM's.");
        }
        Optional<Transcript> format = Optional.ofNullable(log).map(Transcript::named);
        Config config = configFlags.config(Map.of());
        try (Journal journal = config.database() == null
                ? DataFolder.existingJournal(Path.of(config.data()))
                : new SharedDatabase(config.database(), Postgres.Use.TO_READ).journal()) {
            Records.Listed chosen = choose(journal.read(Records::sessions).join());
            String text = journal.read(records -> {
                        Chronicle chronicle = Chronicle.of(chosen, records, new Systems(Games.ALL));
                        return format.map(as -> chronicle.transcript(as, players ? Seat.SPECTATOR : Seat.GM))
                                .orElseGet(chronicle::file)
                                .from(records);
                    })
                    .join();
            Terminal.data(text);
        }
        return 0;
    }

    private Records.Listed choose(List<Records.Listed> sessions) {
        List<Records.Listed> meant = sessions.stream()
                .filter(listed -> session == null
                        || listed.session().equals(session)
                        || listed.name().equalsIgnoreCase(session))
                .toList();
        if (meant.size() == 1) {
            return meant.get(0);
        }
        List<String> known = (meant.isEmpty() ? sessions : meant)
                .stream()
                        .limit(20)
                        .map(listed -> listed.session() + " (" + listed.name() + ")")
                        .toList();
        throw new Stop(
                known.isEmpty() ? "There are no sessions yet." : "Name one session: " + Words.list(known, "or") + ".");
    }
}
