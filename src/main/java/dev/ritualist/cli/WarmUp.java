package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.dice.ServerDice;
import dev.ritualist.imports.Note;
import dev.ritualist.journal.Daemons;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Content;
import dev.ritualist.table.Change;
import dev.ritualist.table.Log;
import dev.ritualist.table.OpenSession;
import dev.ritualist.table.Origin;
import dev.ritualist.table.Seat;
import dev.ritualist.table.Submission;
import dev.ritualist.table.Table;
import dev.ritualist.table.Turn;
import dev.ritualist.table.View;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.sqlite.SQLiteJDBCLoader;

/** Java is slow at whatever it does for the first time, so these things are done before anyone waits for them. */
public final class WarmUp {
    private static final String SQLITE_FOLDER = "org.sqlite.tmpdir";

    private WarmUp() {}

    /** A little of everything, so that its classes get into the {@link ClassArchive}. */
    public static void main(String[] args) throws IOException {
        int failures = Main.run("--help") + Main.run("serve", "--help") + Main.run("demo");
        failures += Main.run("forecast", "gate") + Main.run("forecast", "consecrate", "--system", "pf2e");
        firstVisit();
        try (Scratch scratch = new Scratch()) {
            Path file = scratch.path().resolve("import");
            for (String sample : importable()) {
                failures += Main.run("import", Files.writeString(file, sample).toString());
            }
            failures += Main.run("import", "--report", file.toString());
        }
        System.exit(failures);
    }

    /** Loads a command's libraries on other cores, while its flags are read. A failure is met again at their real use. */
    static void alongside(String command) {
        if (!command.startsWith("-")) {
            inBackground(WarmUp::loadJson);
        }
        if (command.equals("serve")) {
            inBackground(File.separatorChar == '/' ? WarmUp::loadSqliteAndTidy : SQLiteJDBCLoader::initialize);
        }
    }

    /** The driver deletes its unpacked library only at a clean exit. Except on Windows, it can go once it is loaded. */
    @SuppressWarnings("LockOnNonEnclosingClassLiteral") // The loader's own lock, so nobody else meets this folder.
    private static boolean loadSqliteAndTidy() throws Exception {
        synchronized (SQLiteJDBCLoader.class) {
            String usual = System.getProperty(SQLITE_FOLDER, System.getProperty("java.io.tmpdir"));
            try (Scratch unpacked = new Scratch(Files.createTempDirectory(Path.of(usual), "ritualist"))) {
                unpacked.path().toFile().deleteOnExit();
                System.setProperty(SQLITE_FOLDER, unpacked.path().toString());
                return SQLiteJDBCLoader.initialize();
            } finally {
                System.setProperty(SQLITE_FOLDER, usual);
            }
        }
    }

    /** What the GM is about to ask for, at a table that nobody sees and that is never stored. */
    static void firstVisit() {
        String usual = Catalogue.SYSTEMS.ids().get(0);
        visit(usual);
        Catalogue.SYSTEMS.codec(usual).prepare();
        Catalogue.SYSTEMS.manuals();
    }

    /** For a node that is about to be handed tables in mid-play. */
    static void everyGame() {
        Catalogue.SYSTEMS.ids().forEach(WarmUp::visit);
    }

    private static void visit(String system) {
        Codec codec = Catalogue.SYSTEMS.codec(system);
        Submission opening = Submission.of(new OpenSession("Warm-up", Map.of(), true, false));
        ServerDice dice = new ServerDice(new byte[32]);
        Turn.Decided opened = new Turn(Table.bare(codec.system()), Origin.HOST, opening, 0, dice, null).decide();
        Change stored = codec.stored(codec.write(opened.change()), Change.class);
        codec.write(Log.read(stored, opened.table(), Seat.GM));
        Table reopened = codec.stored(codec.write(opened.table()), Table.class);
        codec.write(new View(reopened).whole(Seat.GM));
    }

    private static String loadJson() {
        JsonNode tree = Json.PLAIN.valueToTree(new AnyRecord(List.of("word"), Map.of("key", 1), Note.Kind.READ));
        return Json.write(Json.read(tree, AnyRecord.class));
    }

    private record AnyRecord(List<String> words, Map<String, Integer> numbers, Note.Kind kind) {}

    private static void inBackground(Callable<?> work) {
        new Daemons("warm-up").newThread(new FutureTask<>(work)).start();
    }

    private static List<String> importable() throws IOException {
        List<String> samples = new ArrayList<>();
        samples.add(Content.text("ogl/rituals.txt").split("====", -1)[1]);
        Games.ALL.forEach(
                game -> samples.add(Json.write(game.manual().readyMade().get(0))));
        for (String export : List.of("/warm-up/foundry-pf2e.json", "/warm-up/foundry-sf1e.json")) {
            try (InputStream in = requireNonNull(WarmUp.class.getResourceAsStream(export))) {
                samples.add(new String(in.readAllBytes(), UTF_8));
            }
        }
        return samples;
    }
}
