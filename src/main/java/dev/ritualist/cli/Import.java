package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ritualist.protocol.Json;
import dev.ritualist.systems.sf1e.script.Ritual;
import dev.ritualist.systems.sf1e.statblock.StatBlock;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Prints what it reads from a Starfinder 1e ritual's stat block, as JSON.")
final class Import implements Callable<Integer> {
    /** Far above any stat block, whose own limit gives the error. */
    private static final int MOST_BYTES = 1024 * 1024;

    @Parameters(paramLabel = "FILE")
    private Path file;

    @Option(names = "--level", description = "The ritual's level, if its title has none.")
    private @Nullable Integer level;

    @Override
    public Integer call() throws IOException {
        Ritual ritual = StatBlock.read(text(), level);
        Terminal.data(Json.PLAIN.writerWithDefaultPrettyPrinter().writeValueAsString(ritual) + "\n");
        return 0;
    }

    private String text() {
        try (InputStream in = Files.newInputStream(file)) {
            return UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(in.readNBytes(MOST_BYTES)))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new Stop(file + " is not UTF-8 text; save it as that.");
        } catch (IOException e) {
            throw new Stop(file + " cannot be read.");
        }
    }
}
