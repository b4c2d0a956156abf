package dev.ritualist.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A PostgreSQL of the tests' own, on loopback in a temporary folder. It is started on first use and ends with the JVM. */
public final class TestPostgres {
    public static final String PASSWORD = "hush-7Qx";

    /** PostgreSQL will not run as root. */
    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    private static TestPostgres shared;

    private final Path folder = Files.createTempDirectory("ritualist-postgres");
    private final Path programs = programs();
    private final int port = freePort();
    private int databases;

    private TestPostgres() throws IOException {
        Files.writeString(folder.resolve("password"), PASSWORD);
        Files.setPosixFilePermissions(folder.resolve("password"), PosixFilePermissions.fromString("rw-r--r--"));
        if (ROOT) {
            run(List.of("chown", "postgres", folder.toString()));
        }
        program(
                "initdb",
                "-D",
                "data",
                "-U",
                "gm",
                "-A",
                "password",
                "--pwfile=password",
                "-E",
                "UTF8",
                "--no-locale",
                "-N");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            crash();
            run(List.of("rm", "-rf", folder.toString()));
        }));
        start();
    }

    public static synchronized TestPostgres shared() {
        try {
            shared = shared == null ? new TestPostgres() : shared;
            return shared;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The URL of a new, empty database. */
    public String newDatabase() {
        String name = "tables" + ++databases;
        execute(url("postgres"), "CREATE DATABASE " + name);
        return url(name);
    }

    public static void execute(String url, String statement) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement sql = connection.createStatement()) {
            sql.execute(statement);
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    /** The first column of each row. */
    public static List<String> query(String url, String query) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement sql = connection.createStatement();
                ResultSet rows = sql.executeQuery(query)) {
            List<String> found = new ArrayList<>();
            while (rows.next()) {
                found.add(rows.getString(1));
            }
            return found;
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    /** The machine stays up, so what is written survives a crash without a sync. */
    public void start() {
        String options = "-p " + port + " -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off";
        program("pg_ctl", "-D", "data", "-l", "log", "-w", "-o", options, "start");
    }

    public void crash() {
        program("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop");
    }

    /** Runs a test's steps while every process of the database is frozen. */
    public void whileHung(Runnable steps) throws IOException {
        long pid = Long.parseLong(
                Files.readAllLines(folder.resolve("data/postmaster.pid")).get(0));
        ProcessHandle postmaster = ProcessHandle.of(pid).orElseThrow();
        signal("STOP", Stream.of(postmaster));
        signal("STOP", postmaster.children());
        try {
            steps.run();
        } finally {
            signal("CONT", Stream.concat(postmaster.children(), Stream.of(postmaster)));
        }
    }

    /** A process that has ended meanwhile needs no signal. */
    public static void signal(String signal, Stream<ProcessHandle> processes) {
        String pids = processes.map(process -> "" + process.pid()).collect(Collectors.joining(" "));
        run(List.of("sh", "-c", "kill -" + signal + " " + pids + " || true"));
    }

    private String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=gm&password=" + PASSWORD;
    }

    private void program(String name, String... args) {
        List<String> command = new ArrayList<>(ROOT ? List.of("runuser", "-u", "postgres", "--") : List.of());
        command.add(programs.resolve(name).toString());
        command.addAll(List.of(args));
        run(new ProcessBuilder(command).directory(folder.toFile()));
    }

    private static void run(List<String> command) {
        run(new ProcessBuilder(command));
    }

    private static void run(ProcessBuilder command) {
        try {
            Process process = command.redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.onExit().join().exitValue())
                    .as("%s: %s", command.command(), output)
                    .isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Debian keeps them off the PATH. */
    private static Path programs() throws IOException {
        Path debian = Path.of("/usr/lib/postgresql");
        if (!Files.isDirectory(debian)) {
            return Path.of("");
        }
        try (Stream<Path> versions = Files.list(debian)) {
            return versions.max(Comparator.naturalOrder()).orElseThrow().resolve("bin");
        }
    }
}
