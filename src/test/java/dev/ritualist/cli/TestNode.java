package dev.ritualist.cli;

import dev.ritualist.journal.TestPostgres;
import dev.ritualist.protocol.Admitted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A node of a cluster in a process of its own. */
final class TestNode implements AutoCloseable {
    private static final Pattern LINK = Pattern.compile("http://127.0.0.1:(\\d+)/#host=(\\S+)");

    final List<String> printed = new CopyOnWriteArrayList<>();
    final Launched process;
    private final CompletableFuture<Matcher> link = new CompletableFuture<>();
    private final Path folder;

    TestNode(Path folder, String database, String bind, List<String> members) throws IOException {
        this.folder = Files.createDirectories(folder);
        Files.writeString(folder.resolve("config.json"), "{\"botDelayMillis\":0}");
        process = new Launched(
                folder,
                "--host=127.0.0.1",
                "--port=0",
                "--database=" + database,
                "--cluster-bind=" + bind,
                "--cluster-members=" + String.join(",", members));
        Thread reader = new Thread(() -> {
            process.output().forEach(line -> {
                printed.add(line);
                Optional.of(LINK.matcher(line)).filter(Matcher::find).ifPresent(link::complete);
            });
            link.completeExceptionally(new AssertionError("It ended with " + printed));
        });
        reader.setDaemon(true);
        reader.start();
    }

    /** Waits until it is ready. */
    int port() {
        return Integer.parseInt(link.join().group(1));
    }

    String hostCode() {
        return link.join().group(2);
    }

    String hostKey() throws IOException {
        return Files.readString(folder.resolve("data/host.key")).strip();
    }

    Reply call(String request, String bearer, Object body) {
        return Reply.to(port(), request, bearer, body);
    }

    Admitted join(Admitted gm, String name) {
        return call("POST /api/join", "", Map.of("invite", gm.invite(), "name", name))
                .seat();
    }

    TestSocket connect(Admitted seat) {
        return new TestSocket(port()).hello(seat.token(), 0L);
    }

    void signal(String signal) {
        TestPostgres.signal(signal, ProcessHandle.of(process.pid()).stream());
    }

    @Override
    public void close() {
        process.kill();
    }
}
