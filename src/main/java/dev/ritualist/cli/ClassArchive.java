package dev.ritualist.cli;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Makes the archive of classes that the launch scripts start from. They run this once, in the background, with the file
 * of JVM flags and the archive's path.
 */
public final class ClassArchive {
    private static final long PATIENCE_MINUTES = 10;

    private ClassArchive() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path archive = Path.of(args[1]).toAbsolutePath();
        try (FileChannel lock = FileChannel.open(
                archive.resolveSibling("classes.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (lock.tryLock() != null && !make("@" + args[0], archive)) {
                System.err.println("The archive could not be made, so starts are slower. See " + log(archive) + ".");
                System.exit(1);
            }
        }
    }

    /** If this Java cannot make one, an empty archive tells the scripts not to ask again. */
    private static boolean make(String flags, Path archive) throws IOException, InterruptedException {
        deleteOthers(archive);
        Path list = archive.resolveSibling("classes.list");
        Path made = archive.resolveSibling("classes-unfinished.jsa");
        // On a busy machine this may give up partway, and what it has listed by then is still worth archiving.
        java(
                log(archive),
                flags,
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-XX:DumpLoadedClassList=" + list,
                WarmUp.class.getName());
        boolean dumped = java(
                log(archive),
                flags,
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + list,
                "-XX:SharedArchiveFile=" + made);
        Files.deleteIfExists(list);
        // The JVM leaves it read-only, and Windows would then refuse to replace it.
        made.toFile().setWritable(true);
        // A JVM that maps half an archive crashes, so it gets its name only once it is all on disk.
        try (FileChannel file = FileChannel.open(made, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            file.truncate(dumped ? file.size() : 0).force(true);
        }
        Files.move(made, archive, StandardCopyOption.ATOMIC_MOVE);
        return dumped;
    }

    private static File log(Path archive) {
        return archive.resolveSibling("classes.log").toFile();
    }

    private static void deleteOthers(Path archive) throws IOException {
        try (DirectoryStream<Path> others = Files.newDirectoryStream(archive.resolveSibling(""), "classes-*.jsa")) {
            others.forEach(other -> other.toFile().delete());
        }
    }

    private static boolean java(File log, String... args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(Spawned.JAVA, "-cp", System.getProperty("java.class.path")));
        command.addAll(List.of(args));
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log)
                .start();
        try {
            return process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES) && process.exitValue() == 0;
        } finally {
            process.destroyForcibly();
        }
    }
}
