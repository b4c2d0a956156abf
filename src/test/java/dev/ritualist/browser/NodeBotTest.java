package dev.ritualist.browser;

import dev.ritualist.cli.ExampleBot;
import dev.ritualist.cli.TestServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** It needs Node, as the browser tests do. */
class NodeBotTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    @Test
    void theManualsBotPlaysWithTheClientThatTheServerServes(@TempDir Path folder) throws IOException {
        try (InputStream client = URI.create(server.url() + "client.js").toURL().openStream()) {
            Files.copy(client, folder.resolve("ritualist.mjs"));
        }
        ExampleBot.save("js", folder.resolve("bot.mjs"));
        ExampleBot.assertPlays(
                server,
                "node",
                "--experimental-websocket",
                folder.resolve("bot.mjs").toString());
    }
}
