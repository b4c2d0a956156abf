package dev.ritualist.cli;

import static java.util.Objects.requireNonNull;

import dev.ritualist.protocol.Build;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "ritualist",
        description = "A referee for group magic at the roleplaying table.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Main.class,
        subcommands = {
            Serve.class,
            Demo.class,
            PlayBot.class,
            Import.class,
            Export.class,
            ShowForecast.class,
            Verify.class,
            Bench.class,
            Soak.class
        })
public final class Main implements CommandLine.IVersionProvider {
    public static void main(String[] args) {
        System.exit(run(args));
    }

    static int run(String... args) {
        boolean serves = args.length == 0 || args[0].matches("--(?!help$|version$).*");
        return new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (!(failure instanceof Stop || failure instanceof Refused)) {
                        throw failure;
                    }
                    System.err.println(Words.oneLine(requireNonNull(failure.getMessage())));
                    return 1;
                })
                .execute(
                        serves
                                ? Stream.concat(Stream.of("serve"), Stream.of(args))
                                        .toArray(String[]::new)
                                : args);
    }

    @Override
    public String[] getVersion() {
        return new String[] {"Ritualist " + Build.fact("version")};
    }
}
