package dev.ritualist.systems.sf1e.game;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.script.Assistants;
import java.util.Optional;

/** How many assistants a ritual must and may have. */
public record Headcount(int least, int mostByEntry, int mostByRanks, String leader) {
    public static Headcount of(Game game, String ritual, Assistants entry, int level, Ritualist leader) {
        boolean anyNumber = game.waives(ritual, Waiver.ASSISTANTS);
        return new Headcount(
                anyNumber ? 0 : entry.least(),
                anyNumber ? Integer.MAX_VALUE : entry.most(level, Integer.MAX_VALUE),
                game.waives(ritual, Waiver.RANKS) ? Integer.MAX_VALUE : leader.mysticismRanks(),
                leader.name());
    }

    /** That of the ritual under way. */
    public static Headcount of(Game game) {
        Rite rite = game.casting().rite();
        return of(game, rite.id(), rite.assistants(), rite.level(), game.leader());
    }

    /** Bars the step while too few assistants are present and conscious. */
    public static Optional<Refusal> quorum(Game game) {
        return game.casting().rite().assistants().least() == 0
                ? Optional.empty()
                : of(game).tooFew(Copy.where(
                                game.casting().circle().assistants(),
                                id -> game.character(id).isConscious())
                        .size());
    }

    public int most() {
        return Math.min(mostByEntry, mostByRanks);
    }

    public Optional<Refusal> tooFew(int assistants) {
        return Refusal.unless(
                assistants >= least,
                "too-few-assistants",
                () -> "This ritual needs " + Words.count(least, "assistant") + " present and conscious, and has "
                        + assistants + ".");
    }

    public Optional<Refusal> beyondEntry(int assistants) {
        return Refusal.unless(
                assistants <= mostByEntry,
                "too-many-assistants",
                () -> "This ritual allows "
                        + (mostByEntry == 0 ? "no assistants" : "at most " + Words.count(mostByEntry, "assistant"))
                        + ".");
    }

    public Optional<Refusal> beyondRanks(int assistants) {
        return Refusal.unless(
                assistants <= mostByRanks,
                "too-many-assistants",
                () -> leader + " has " + Words.count(mostByRanks, "rank") + " in Mysticism, and cannot lead "
                        + Words.count(assistants, "assistant") + ".");
    }

    public Optional<Refusal> tooMany(int assistants) {
        return beyondEntry(assistants).or(() -> beyondRanks(assistants));
    }
}
