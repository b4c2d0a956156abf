package dev.ritualist.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The one browser that all the tests share. It can reach nothing but loopback. */
final class Chromium {
    /** A name for loopback that browsers do not trust, like a laptop's address on a home network. */
    static final String HOME_NETWORK = "table.test";

    static final Browser BROWSER = launch();

    private Chromium() {}

    private static Browser launch() {
        Playwright playwright = Playwright.create();
        Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
        return playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(executable())
                        .setArgs(List.of(
                                "--disable-background-networking",
                                "--no-proxy-server",
                                "--host-resolver-rules=MAP " + HOME_NETWORK
                                        + " 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")));
    }

    private static Path executable() {
        Stream<Path> onPath = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .flatMap(folder -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(folder, name)));
        return Optional.ofNullable(System.getenv("CHROMIUM"))
                .map(Path::of)
                .or(() -> onPath.filter(Files::isExecutable).findFirst())
                .orElseThrow(() -> new IllegalStateException("Put Chromium on the PATH, or set CHROMIUM to it."));
    }
}
