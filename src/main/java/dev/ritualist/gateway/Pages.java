package dev.ritualist.gateway;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.dice.Hashes;
import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.MimeMapping;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Pattern;

/** The page's files, from the jar. Browsers keep them but ask each time, so an upgrade reaches them at once. */
final class Pages implements Handler<RoutingContext> {
    private static final Pattern FILE = Pattern.compile("(/[\\w-]+)+\\.(html|(js|css)(\\.map)?|svg|txt)");
    /** Nothing from another host, and no inline script. */
    private static final String POLICY =
            "default-src 'self'; script-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

    private record Content(Buffer body, boolean gzipped) {}

    private final Vertx vertx;

    Pages(Vertx vertx) {
        this.vertx = vertx;
    }

    @Override
    public void handle(RoutingContext context) {
        String path = context.normalizedPath().equals("/") ? "/index.html" : context.normalizedPath();
        if (!FILE.matcher(path).matches()) {
            context.fail(404);
            return;
        }
        boolean gzip = requireNonNullElse(context.request().getHeader("Accept-Encoding"), "")
                .contains("gzip");
        vertx.executeBlocking(() -> find(path, gzip), false)
                .onSuccess(
                        file -> file.ifPresentOrElse(content -> send(context, path, content), () -> context.fail(404)))
                .onFailure(context::fail);
    }

    /** The build compresses the large files, which would otherwise hold up an event loop on every request. */
    private static Optional<Content> find(String path, boolean gzip) throws IOException {
        Optional<Content> packed = gzip ? read(path + ".gz") : Optional.empty();
        return packed.isPresent() ? packed : read(path);
    }

    private static Optional<Content> read(String path) throws IOException {
        try (InputStream in = Pages.class.getResourceAsStream("/web" + path)) {
            return in == null
                    ? Optional.empty()
                    : Optional.of(new Content(Buffer.buffer(in.readAllBytes()), path.endsWith(".gz")));
        }
    }

    private static void send(RoutingContext context, String path, Content content) {
        String tag = "W/\""
                + Base64.getEncoder()
                        .encodeToString(Hashes.sha256(content.body().getBytes())) + "\"";
        String type = requireNonNullElse(MimeMapping.mimeTypeForFilename(path), "application/json");
        HttpServerResponse response = context.response()
                .putHeader("ETag", tag)
                .putHeader("Cache-Control", "no-cache")
                .putHeader("Vary", "Accept-Encoding")
                .putHeader("Referrer-Policy", "no-referrer")
                .putHeader("X-Content-Type-Options", "nosniff")
                .putHeader("Content-Type", type.startsWith("text/") ? type + "; charset=utf-8" : type);
        if (path.endsWith(".html")) {
            response.putHeader("Content-Security-Policy", POLICY);
        }
        if (content.gzipped()) {
            response.putHeader("Content-Encoding", "gzip");
        }
        if (tag.equals(context.request().getHeader("If-None-Match"))) {
            response.setStatusCode(304).end();
        } else {
            response.end(content.body());
        }
    }
}
