package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.rules.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A command's input and output. */
final class Terminal {
    private Terminal() {}

    static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new Stop(file + " cannot be read.");
        }
    }

    static void say(String text) {
        System.out.println(Words.oneLine(text));
    }

    static void narrate(JsonNode events) {
        events.forEach(event -> say(event.path("text").asText()));
    }

    /** What is meant for a file is UTF-8, whatever the terminal's own encoding. */
    static void data(String text) {
        System.out.writeBytes(text.getBytes(UTF_8));
        if (System.out.checkError()) {
            throw new Stop("The output could not be written in full.");
        }
    }
}
