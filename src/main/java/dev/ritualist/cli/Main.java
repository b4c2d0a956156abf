package dev.ritualist.cli;

import static java.util.Objects.requireNonNull;

import dev.ritualist.protocol.Build;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import java.util.Arrays;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "ritualist",
        description = "A referee for group magic at the roleplaying table.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.class,
        subcommands = {
            Serve.class,
            Demo.class,
            PlayBot.class,
            Import.class,
            Export.class,
            Backup.class,
            Move.class,
            ShowForecast.class,
            Verify.class,
            Bench.class,
            Soak.class
        })
public final class Main implements CommandLine.IVersionProvider {
    public static void main(String[] args) {
        System.exit(run(args));
    }

    static int run(String... given) {
        boolean serves = given.length == 0 || given[0].matches("--(?!help$|version$).*");
        String name = serves ? "serve" : given[0];
        int named = serves ? 0 : 1;
        WarmUp.alongside(name);
        // No flag takes a date or a database's type, and picocli would load a converter for each.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        for (Class<?> command : Main.class.getAnnotation(Command.class).subcommands()) {
            if (command.getAnnotation(Command.class).name().equals(name)) {
                return execute(alone(command), Arrays.copyOfRange(given, named, given.length));
            }
        }
        return execute(new CommandLine(new Main()), given);
    }

    /** Reading a command's flags is slow, so the one that is asked for is built without the others. */
    private static CommandLine alone(Class<?> command) {
        CommandLine line = new CommandLine(command);
        line.getCommandSpec()
                .name("ritualist " + line.getCommandName())
                .mixinStandardHelpOptions(true)
                .versionProvider(new Main());
        return line;
    }

    private static int execute(CommandLine line, String[] args) {
        CommandLine.IParameterExceptionHandler usual = line.getParameterExceptionHandler();
        return line.setCaseInsensitiveEnumValuesAllowed(true)
                // A database's address after a misspelt flag would be quoted, password and all.
                .setParameterExceptionHandler((wrong, given) -> usual.handleParseException(
                        Stream.of(given).anyMatch(arg -> arg.contains("postgres"))
                                ? new CommandLine.ParameterException(
                                        wrong.getCommandLine(),
                                        String.valueOf(wrong.getMessage())
                                                .replaceAll("(postgres\\w*:)\\S*[^\\s',]", "$1..."))
                                : wrong,
                        given))
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (!(failure instanceof Stop || failure instanceof Refused)) {
                        throw failure;
                    }
                    System.err.println(Words.oneLine(requireNonNull(failure.getMessage())));
                    return 1;
                })
                .execute(args);
    }

    @Override
    public String[] getVersion() {
        return new String[] {"Ritualist " + Build.fact("version")};
    }
}
