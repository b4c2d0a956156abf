package dev.ritualist.cli;

import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Content;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A little of everything that people wait for, so that its classes get into the {@link ClassArchive}. */
public final class WarmUp {
    private WarmUp() {}

    public static void main(String[] args) throws IOException {
        int failures = Main.run("--help") + Main.run("demo");
        Systems systems = new Systems(Games.ALL);
        systems.manuals();
        try (Scratch scratch = new Scratch()) {
            Path file = scratch.path().resolve("import");
            for (String sample : samples(systems)) {
                failures += Main.run("import", Files.writeString(file, sample).toString());
            }
        }
        System.exit(failures);
    }

    private static List<String> samples(Systems systems) {
        List<String> samples = new ArrayList<>();
        samples.add(Content.text("ogl/rituals.txt").split("====", -1)[1]);
        for (String id : systems.ids()) {
            samples.add(Json.write(systems.system(id).manual().readyMade().get(0)));
        }
        return samples;
    }
}
