package dev.ritualist.systems.secondedition.statblock;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.text.Numbers;
import dev.ritualist.systems.secondedition.spell.CheckLine;
import dev.ritualist.systems.secondedition.spell.Cost;
import dev.ritualist.systems.secondedition.spell.Edition;
import dev.ritualist.systems.secondedition.spell.Outcomes;
import dev.ritualist.systems.secondedition.spell.Ritual;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a ritual from the words of its stat block. */
public final class RitualText {
    private static final Pattern COUNT = Pattern.compile("(?i)" + Numbers.NUMBER);
    private static final CheckLine UNKNOWN = new CheckLine(List.of(), null, null, false, null);

    private RitualText() {}

    public static Ritual read(Block block, Edition edition, Doubts doubts) {
        int rank = block.bounded().rank(doubts);
        Integer casters = casters(block.entry(Label.CASTERS), doubts);
        CheckText checks = new CheckText(doubts);
        String primaryWords = block.entry(Label.PRIMARY);
        if (primaryWords == null) {
            doubts.ask("primary", "No primary check is given.");
        }
        CheckLine primary = primaryWords == null ? UNKNOWN : checks.primary(primaryWords);
        List<CheckLine> secondary =
                checks.secondary(requireNonNullElse(block.entry(Label.SECONDARY), ""), primary, casters);
        int least = headcount(casters, secondary.size(), doubts);
        CostText costs = new CostText(edition, least, doubts);
        Cost cost = costs.read(block.entry(Label.COST));
        Prose prose = Prose.of(block.prose(), doubts);
        String duration = block.entry(Label.DURATION);
        return new Ritual(
                block.name(),
                block.entry(Label.SOURCE),
                rank,
                block.traits(),
                seconds(block.entry(Label.CAST), doubts),
                cost,
                least,
                primary,
                secondary,
                block.entry(Label.RANGE),
                block.entry(Label.TARGETS),
                duration,
                duration == null ? null : Times.seconds(duration.replaceFirst("(?i)^up to ", "")),
                prose.outcomes(words -> new Outcomes.Result(words, List.of(), null)),
                costs.heighten(prose.heightening(), cost, rank),
                (block.lines(Label.REQUIREMENTS, Label.LOCUS, Label.AREA) + prose.body()).strip());
    }

    private static @Nullable Integer casters(@Nullable String words, Doubts doubts) {
        Matcher count = COUNT.matcher(requireNonNullElse(words, ""));
        if (words == null) {
            return null;
        }
        if (!count.find() || words.matches("(?i)up to .*")) {
            doubts.ask("secondaryCasters", Words.quote(words) + " does not say how few secondary casters will do.");
            return 0;
        }
        int casters = Numbers.read(count.group());
        if (count.group().length() < words.length()) {
            doubts.estimated("secondaryCasters", Words.quote(words) + " is taken as at least " + casters + ".");
        }
        return casters;
    }

    private static int headcount(@Nullable Integer casters, int checks, Doubts doubts) {
        String listed = "It lists " + Words.count(checks, "secondary check");
        if (casters == null && checks > 0) {
            doubts.ask("secondaryCasters", listed + ", but no number of secondary casters. How many does it need?");
        } else if (casters != null && casters > 0 && casters < checks) {
            doubts.estimated(
                    "secondary",
                    listed + " but " + Words.count(casters, "secondary caster")
                            + ". Each check needs its own caster, so if these are a choice, make them one check.");
        }
        return requireNonNullElse(casters, 0);
    }

    private static long seconds(@Nullable String cast, Doubts doubts) {
        Long seconds = cast == null ? null : Times.seconds(cast);
        if (cast == null || seconds == null) {
            doubts.ask(
                    "seconds",
                    cast == null
                            ? "No casting time is given."
                            : Words.quote(cast) + " is not a length of time, such as \"1 day\".");
            return 1;
        }
        if (!Times.isExact(cast)) {
            doubts.estimated("seconds", Words.quote(cast) + " is taken as " + GameTime.words(seconds) + ".");
        }
        return seconds;
    }
}
