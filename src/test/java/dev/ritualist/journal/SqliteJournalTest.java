package dev.ritualist.journal;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class SqliteJournalTest extends JournalContract {
    @TempDir
    Path folder;

    @Override
    Database database() {
        return new Sqlite(folder.resolve("journal.db"));
    }
}
