package dev.ritualist.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.cluster.Membership;
import dev.ritualist.gateway.Certificate;
import dev.ritualist.gateway.Limits;
import dev.ritualist.gateway.Metrics;
import dev.ritualist.gateway.OpenMode;
import dev.ritualist.gateway.Proxies;
import dev.ritualist.gateway.Site;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The server's settings. {@code config.json} in the jar has the defaults.
 *
 * @param botDelayMillis the pause before a hosted bot or a standing order moves
 */
record Config(
        String host,
        int port,
        String data,
        @Nullable String database,
        Membership cluster,
        @Nullable String publicUrl,
        @Nullable String trustedProxies,
        Tls tls,
        int pingMillis,
        Metrics.Address metrics,
        int botDelayMillis,
        Limits limits,
        OpenMode openMode) {
    private static final Pattern WEB_ADDRESS = Pattern.compile("https?://[\\w.:\\[\\]-]+(/[\\w.~/-]*)?");

    /** The paths of two PEM files. */
    record Tls(@Nullable String certificate, @Nullable String key) {
        @Nullable
        Certificate read() {
            if (certificate != null && key != null) {
                return new Certificate(Path.of(certificate), Path.of(key));
            } else if (certificate != null || key != null) {
                throw new Stop("TLS needs both \"tls.certificate\" and \"tls.key\".");
            }
            return null;
        }
    }

    /** Flags win over {@code RITUALIST_*} variables, those over the file, and the file over the defaults. */
    static Config load(Optional<Path> file, Map<String, String> variables, Map<String, Object> flags) {
        ObjectNode settings = defaults();
        file.ifPresent(path -> overlay(settings, path.toString(), () -> Json.object(Terminal.read(path))));
        variables(defaults(), "RITUALIST", List.of()).forEach((name, keys) -> {
            if (variables.containsKey(name)) {
                overlay(settings, name, () -> nested(keys, variables.get(name)));
            }
        });
        return overlay(settings, "the flags", () -> Json.PLAIN.valueToTree(flags));
    }

    /** Reads the certificate, if there is one. */
    Site site() {
        return new Site(host, port, publicUrl, Proxies.at(trustedProxies), tls.read(), pingMillis);
    }

    /** Checks each layer as it goes on, so that an error can name where it was made. */
    private static Config overlay(ObjectNode settings, String source, Supplier<ObjectNode> layer) {
        try {
            Json.PLAIN.readerForUpdating(settings).readValue(layer.get());
            Config config = Json.read(settings, Config.class);
            Refusal.enforce(config.check());
            Proxies.at(config.trustedProxies);
            return config;
        } catch (Refused wrong) {
            throw new Stop("In " + source + ": " + wrong.getMessage());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<Refusal> check() {
        return Refusal.badText(host, 255, "\"host\"")
                .or(() -> Refusal.outside(port, 0, 65_535, "\"port\""))
                .or(() -> Refusal.badText(data, 4096, "\"data\""))
                .or(() -> Refusal.outside(botDelayMillis, 0, 60_000, "\"botDelayMillis\""))
                .or(() -> Refusal.outside(pingMillis, 50, 30_000, "\"pingMillis\""))
                .or(metrics::check)
                .or(limits::check)
                .or(openMode::check)
                .or(() -> Refusal.unless(
                        publicUrl == null || WEB_ADDRESS.matcher(publicUrl).matches(),
                        "invalid",
                        () -> "\"publicUrl\" must be an address such as https://example.org/rituals/."));
    }

    /** The keys that each variable sets: RITUALIST_LIMITS_COMMANDS_PER_SECOND is limits.commandsPerSecond. */
    private static Map<String, List<String>> variables(JsonNode setting, String name, List<String> keys) {
        Map<String, List<String>> variables = new LinkedHashMap<>(setting.isObject() ? Map.of() : Map.of(name, keys));
        for (Map.Entry<String, JsonNode> inner : setting.properties()) {
            String word = Words.title(inner.getKey()).replace(' ', '_').toUpperCase(Locale.ROOT);
            variables.putAll(variables(inner.getValue(), name + "_" + word, Copy.with(keys, inner.getKey())));
        }
        return variables;
    }

    private static ObjectNode nested(List<String> keys, String value) {
        ObjectNode layer = Json.PLAIN.createObjectNode();
        ObjectNode parent = layer;
        for (String key : keys.subList(0, keys.size() - 1)) {
            parent = parent.putObject(key);
        }
        String key = keys.get(keys.size() - 1);
        JsonNode usual = defaults().at("/" + String.join("/", keys));
        if (usual.isBoolean() && value.strip().matches("(?i)true|false")) {
            parent.put(key, Boolean.parseBoolean(value.strip()));
        } else if (usual.isNumber() && value.strip().matches("-?\\d{1,18}")) {
            parent.put(key, Long.parseLong(value.strip()));
        } else {
            parent.put(key, value);
        }
        return layer;
    }

    private static ObjectNode defaults() {
        try (InputStream in = Config.class.getResourceAsStream("/config.json")) {
            return Json.object(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
