package dev.ritualist.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.ritualist.dice.Hashes;
import dev.ritualist.protocol.Build;
import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.MimeMapping;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The page's files, from the jar. Browsers keep them but ask each time, so an upgrade reaches them at once. */
final class Pages implements Handler<RoutingContext> {
    private static final Pattern FILE = Pattern.compile("(/[\\w-]+)+\\.(html|js|css|svg|png|txt|webmanifest)");
    private static final Pattern IMPORT_MAP =
            Pattern.compile("<script type=\"importmap\">(.*?)</script>", Pattern.DOTALL);
    private static final String PREACT = "/META-INF/resources/webjars/preact/" + Build.fact("preact");
    private static final Map<String, String> BUNDLED = Map.of(
            "/", "/web/index.html",
            "/vendor/preact.js", PREACT + "/dist/preact.module.js",
            "/vendor/hooks.js", PREACT + "/hooks/dist/hooks.module.js",
            "/vendor/htm.js", "/META-INF/resources/_static/htm/" + Build.fact("htm") + "/dist/htm.module.js");

    private final Vertx vertx;

    Pages(Vertx vertx) {
        this.vertx = vertx;
    }

    @Override
    public void handle(RoutingContext context) {
        String path = context.normalizedPath();
        String resource = BUNDLED.getOrDefault(path, FILE.matcher(path).matches() ? "/web" + path : "");
        if (resource.isEmpty()) {
            context.fail(404);
            return;
        }
        vertx.executeBlocking(() -> read(resource), false)
                .onSuccess(
                        file -> file.ifPresentOrElse(bytes -> send(context, resource, bytes), () -> context.fail(404)))
                .onFailure(context::fail);
    }

    private static Optional<byte[]> read(String resource) throws IOException {
        try (InputStream in = Pages.class.getResourceAsStream(resource)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        }
    }

    private static void send(RoutingContext context, String resource, byte[] bytes) {
        String tag = "W/\"" + sha256(bytes) + "\"";
        String type = requireNonNullElse(MimeMapping.mimeTypeForFilename(resource), "application/json");
        HttpServerResponse response = context.response()
                .putHeader("ETag", tag)
                .putHeader("Cache-Control", "no-cache")
                .putHeader("Referrer-Policy", "no-referrer")
                .putHeader("X-Content-Type-Options", "nosniff")
                .putHeader("Content-Type", type.startsWith("text/") ? type + "; charset=utf-8" : type);
        if (resource.endsWith(".html")) {
            response.putHeader("Content-Security-Policy", policy(new String(bytes, UTF_8)));
        }
        if (tag.equals(context.request().getHeader("If-None-Match"))) {
            response.setStatusCode(304).end();
        } else {
            response.end(Buffer.buffer(bytes));
        }
    }

    /** Nothing from another host, and no inline script but the page's import map. */
    private static String policy(String html) {
        String importMaps = IMPORT_MAP
                .matcher(html)
                .results()
                .map(map -> " 'sha256-" + sha256(map.group(1).getBytes(UTF_8)) + "'")
                .collect(Collectors.joining());
        return "default-src 'self'; script-src 'self'" + importMaps
                + "; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
    }

    private static String sha256(byte[] bytes) {
        return Base64.getEncoder().encodeToString(Hashes.sha256(bytes));
    }
}
