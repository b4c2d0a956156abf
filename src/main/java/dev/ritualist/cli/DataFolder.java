package dev.ritualist.cli;

import dev.ritualist.journal.Journal;
import dev.ritualist.journal.Sqlite;
import dev.ritualist.rules.Words;
import dev.ritualist.session.Secrets;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.Locale;
import java.util.stream.Stream;

/** The folder with the journal and the host key. One server holds it at a time, and the lock dies with the process. */
final class DataFolder implements AutoCloseable {
    private static final String JOURNAL = "journal.db";
    private static final String HOST_KEY = "host.key";

    private final Path path;
    private final FileChannel lock;

    DataFolder(Path path) {
        this.path = path.toAbsolutePath().normalize();
        try {
            refuseNewer(this.path);
            create(this.path);
            lock = FileChannel.open(path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (!tryLock(lock)) {
                lock.close();
                throw new Stop("The data folder " + this.path
                        + " is in use by another Ritualist; stop that one, or choose another with --data.");
            }
        } catch (IOException e) {
            throw unusable(this.path, e);
        }
    }

    /** For reading, which needs no lock and is safe while a server runs. */
    static Journal existingJournal(Path folder) {
        return journalIn(folder, toRead(folder));
    }

    /** Makes a new data folder with all that this one holds. It too is safe while a server runs. */
    static void copy(Path folder, Path copy) {
        Sqlite journal = toRead(folder);
        try {
            create(copy);
            try (Stream<Path> files = Files.list(copy)) {
                if (files.findAny().isPresent()) {
                    throw new Stop(copy + " is not empty; name a new folder for the backup.");
                }
            }
            journal.copyTo(copy.resolve(JOURNAL));
            if (Files.exists(folder.resolve(HOST_KEY))) {
                Files.copy(folder.resolve(HOST_KEY), copy.resolve(HOST_KEY));
            }
        } catch (IOException e) {
            throw new Stop("The backup cannot be written to " + copy + " (" + why(e) + ").");
        } catch (SQLException e) {
            throw new Stop("The journal in " + folder + " was not backed up: " + e.getMessage() + ".");
        }
    }

    Journal openJournal() {
        return journalIn(path, journalFile());
    }

    Sqlite journalFile() {
        return new Sqlite(path.resolve(JOURNAL));
    }

    static void requireJournal(Path folder) {
        if (!Files.exists(folder.resolve(JOURNAL))) {
            throw new Stop("There is no journal in " + folder.toAbsolutePath() + "; name the data folder with --data.");
        }
    }

    private static Sqlite toRead(Path folder) {
        requireJournal(folder);
        refuseNewer(folder);
        return new Sqlite(folder.resolve(JOURNAL), true);
    }

    private static void refuseNewer(Path folder) {
        try {
            Sqlite.refuseNewer(folder.resolve(JOURNAL));
        } catch (IOException e) {
            throw unusable(folder, e);
        } catch (SQLException e) {
            throw unopened(folder, e);
        }
    }

    private static Journal journalIn(Path folder, Sqlite file) {
        try {
            return new Journal(file);
        } catch (SQLException e) {
            throw unopened(folder, e);
        }
    }

    private static Stop unopened(Path folder, SQLException cause) {
        return new Stop("The journal in " + folder + " cannot be opened: " + cause.getMessage() + ".");
    }

    /** Made on first use. */
    String hostKey() {
        Path file = path.resolve(HOST_KEY);
        try {
            if (!Files.exists(file) || Files.readString(file).isBlank()) {
                keepHostKey(Secrets.token());
            }
            return Files.readString(file).strip();
        } catch (IOException e) {
            throw unusable(path, e);
        }
    }

    void keepHostKey(String key) {
        try {
            // A temporary file is readable by its owner alone.
            Path made = Files.writeString(Files.createTempFile(path, "host", ".tmp"), key + "\n");
            Files.move(made, path.resolve(HOST_KEY), StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
            throw unusable(path, e);
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    /** The journal holds whispers and the keys to the dice, so a new folder is its owner's alone. */
    private static void create(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            PosixFileAttributeView access =
                    Files.getFileAttributeView(Files.createDirectories(path), PosixFileAttributeView.class);
            if (access != null) {
                access.setPermissions(PosixFilePermissions.fromString("rwx------"));
            }
        }
    }

    private static boolean tryLock(FileChannel file) throws IOException {
        try {
            return file.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    private static Stop unusable(Path path, IOException cause) {
        return new Stop(
                "The data folder " + path + " cannot be used (" + why(cause) + "); choose another with --data.");
    }

    private static String why(IOException cause) {
        return Words.title(cause.getClass().getSimpleName().replace("Exception", ""))
                .toLowerCase(Locale.ROOT);
    }
}
