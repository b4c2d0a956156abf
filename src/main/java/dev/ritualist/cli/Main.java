package dev.ritualist.cli;

import static java.util.Objects.requireNonNull;

import dev.ritualist.protocol.Build;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

public final class Main implements CommandLine.IVersionProvider {
    private static final List<Class<?>> COMMANDS = List.of(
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
            Soak.class);

    public static void main(String[] args) {
        System.exit(run(args));
    }

    static int run(String... given) {
        boolean serves = given.length == 0 || given[0].matches("--(?!help$|version$).*");
        String name = serves ? "serve" : given[0];
        int named = serves ? 0 : 1;
        WarmUp.alongside(name);
        // A lone file needs no parsing, and the parser takes as long to load as the file does to read.
        if (name.equals("import") && given.length == 2 && given[1].matches("[^-@].*")) {
            try {
                return Import.of(given[1]).call();
            } catch (Stop | Refused failure) {
                return tell(failure);
            }
        }
        // No flag takes a date or a database's type, and picocli would load a converter for each.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        for (Class<?> command : COMMANDS) {
            if (command.getAnnotation(Command.class).name().equals(name)) {
                return execute(alone(command), Arrays.copyOfRange(given, named, given.length));
            }
        }
        return execute(overview(), given);
    }

    /** Reading a command's flags is slow, so the one that is asked for is built without the others. */
    private static CommandLine alone(Class<?> command) {
        CommandLine line = new CommandLine(command);
        line.getCommandSpec().name("ritualist " + line.getCommandName());
        return line;
    }

    /** For help and for a mistyped command, which need only each one's name and description. */
    private static CommandLine overview() {
        CommandLine line =
                new CommandLine(described("ritualist", "A referee for group magic at the roleplaying table."));
        for (Class<?> command : COMMANDS) {
            Command about = command.getAnnotation(Command.class);
            line.addSubcommand(described(about.name(), about.description()));
        }
        return line;
    }

    private static CommandSpec described(String name, String... description) {
        CommandSpec spec = CommandSpec.create().name(name);
        spec.usageMessage().description(description);
        return spec;
    }

    private static int execute(CommandLine line, String[] args) {
        CommandLine.IParameterExceptionHandler usual = line.getParameterExceptionHandler();
        line.getCommandSpec().mixinStandardHelpOptions(true).versionProvider(new Main());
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
                    return tell(failure);
                })
                .execute(args);
    }

    private static int tell(Exception failure) {
        System.err.println(Words.oneLine(requireNonNull(failure.getMessage())));
        return 1;
    }

    @Override
    public String[] getVersion() {
        return new String[] {"Ritualist " + Build.fact("version")};
    }
}
