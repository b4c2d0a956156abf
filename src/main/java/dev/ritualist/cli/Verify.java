package dev.ritualist.cli;

import dev.ritualist.exports.Audit;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "verify", description = "Checks the dice in an exported session, or in a player's file of rolls.")
final class Verify implements Callable<Integer> {
    @Parameters(paramLabel = "FILE")
    private Path file;

    @Option(names = "--seal", description = "A seal that you noted during play, which the file must have.")
    private List<String> noted = new ArrayList<>();

    @Option(names = "--throws", paramLabel = "<count>", description = "How many throws the file must have, at least.")
    private int least;

    @Override
    public Integer call() {
        Audit.Findings findings = Audit.of(Terminal.read(file), new Systems(Games.ALL));
        for (String seal : noted) {
            if (findings.seals().stream().noneMatch(mark -> mark.fingerprint().equals(seal.strip()))) {
                throw new Stop(
                        "The file does not have the seal " + seal + ", so these are not the dice that you saw sealed.");
            }
        }
        if (findings.checked() + findings.secret() < least) {
            throw new Stop("The file ends before throw " + least + ".");
        }
        Terminal.say("Checked " + Words.count(findings.checked(), "throw")
                + ": each came from the secret sealed for it, and none is missing or out of order.");
        if (findings.secret() > 0) {
            Terminal.say(Words.count(findings.secret(), "secret throw") + " cannot be checked until revealed.");
        }
        findings.seals()
                .forEach(mark -> Terminal.say(
                        "Seal of throws " + mark.first() + " to " + mark.last() + ": " + mark.fingerprint()));
        return 0;
    }
}
