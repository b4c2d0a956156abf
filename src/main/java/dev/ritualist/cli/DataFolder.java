package dev.ritualist.cli;

import dev.ritualist.journal.Journal;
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

/** The folder with the journal and the host key. One server holds it at a time, and the lock dies with the process. */
final class DataFolder implements AutoCloseable {
    private static final String JOURNAL = "journal.db";

    private final Path path;
    private final FileChannel lock;

    DataFolder(Path path) {
        this.path = path.toAbsolutePath().normalize();
        try {
            create(this.path);
            lock = FileChannel.open(path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (!tryLock(lock)) {
                lock.close();
                throw new Stop("The data folder " + this.path
                        + " is in use by another Ritualist; stop that one, or choose another with --data.");
            }
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    /** For reading, which needs no lock and is safe while a server runs. */
    static Journal existingJournal(Path folder) {
        if (!Files.exists(folder.resolve(JOURNAL))) {
            throw new Stop("There is no journal in " + folder.toAbsolutePath() + "; name the data folder with --data.");
        }
        return journalIn(folder);
    }

    Journal openJournal() {
        return journalIn(path);
    }

    private static Journal journalIn(Path path) {
        try {
            return new Journal(path.resolve(JOURNAL));
        } catch (SQLException e) {
            throw new Stop("The journal in " + path + " cannot be opened: " + e.getMessage() + ".");
        }
    }

    /** Made on first use. */
    String hostKey() {
        Path file = path.resolve("host.key");
        try {
            if (!Files.exists(file) || Files.readString(file).isBlank()) {
                // A temporary file is readable by its owner alone.
                Path made = Files.writeString(Files.createTempFile(path, "host", ".tmp"), Secrets.token() + "\n");
                Files.move(made, file, StandardCopyOption.REPLACE_EXISTING);
            }
            return Files.readString(file).strip();
        } catch (IOException e) {
            throw unusable(e);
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

    private Stop unusable(IOException cause) {
        String why = Words.title(cause.getClass().getSimpleName().replace("Exception", ""))
                .toLowerCase(Locale.ROOT);
        return new Stop("The data folder " + path + " cannot be used (" + why + "); choose another with --data.");
    }
}
