package dev.ritualist.systems.sf1e.game;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.List;
import java.util.Optional;

/**
 * The requirements that actions share. Each gives the refusal, if it is not met. Those of a round are asked for dozens of
 * times after every move, so they are plain guards, which make no lambdas.
 */
public final class Require {
    private Require() {}

    /** Only for the GM's commands, since it tells which rituals exist. */
    public static Optional<Refusal> inLibrary(Game game, String ritual) {
        return Refusal.unless(
                game.library().find(ritual).isPresent(),
                "not-found",
                () -> "There is no ritual " + Words.quote(ritual) + ".");
    }

    public static Optional<Refusal> spell(Game game, String spell) {
        return Refusal.unless(
                game.spells().find(spell).isPresent(),
                "not-found",
                () -> "The library has no spell " + Words.quote(spell) + ". The GM can add it.");
    }

    /** That they are able to act, and are not taking part in a ritual. */
    public static Optional<Refusal> handsFree(Game game, String id) {
        return Roster.has(game, id)
                .or(() -> able(game, id))
                .or(() -> Refusal.unless(
                        !game.isCasting() || !game.casting().circle().has(id),
                        "in-circle",
                        () -> game.name(id) + " is in the ritual's circle, and must leave it first."));
    }

    public static Optional<Refusal> casting(Game game) {
        return game.isCasting() ? Optional.empty() : Refusal.of("no-ritual", "No ritual is under way.");
    }

    public static Optional<Refusal> noCasting(Game game) {
        return Refusal.unless(
                !game.isCasting(),
                "ritual-under-way",
                () -> game.casting().rite().name() + " is under way, and must end first.");
    }

    public static Optional<Refusal> phase(Game game, Phase phase) {
        if (game.isIn(phase)) {
            return Optional.empty();
        }
        return casting(game)
                .or(() -> Refusal.of(
                        "wrong-phase",
                        switch (phase) {
                            case OPEN -> "This round's step has been attempted. Wait for the next round.";
                            case SALVAGE -> "A ritual can be salvaged only just after the leader misses a skill check.";
                            case MARTYR -> "A martyr can step in only just after a missed roll harms someone else.";
                            case RULING -> "Nothing is waiting for the GM's ruling.";
                        }));
    }

    /** That it is this phase, and they are in the circle. */
    public static Optional<Refusal> present(Game game, Phase phase, String id) {
        if (game.isIn(phase) && game.casting().circle().has(id)) {
            return Optional.empty();
        }
        return Roster.has(game, id)
                .or(() -> phase(game, phase))
                .or(() -> Refusal.of("absent", game.name(id) + " is not in the circle, and must join it first."));
    }

    public static Optional<Refusal> able(Game game, String id) {
        Optional<String> why = game.character(id).disability();
        return why.isEmpty()
                ? Optional.empty()
                : Refusal.of("cannot-act", game.name(id) + " is " + why.get() + ", and cannot act.");
    }

    /** That they are present in this phase, able to act, and still have this round's action. */
    public static Optional<Refusal> action(Game game, Phase phase, String id) {
        Optional<Refusal> why = present(game, phase, id);
        if (why.isEmpty()) {
            why = able(game, id);
        }
        return why.isEmpty() && game.round().acted().contains(id)
                ? Refusal.of("already-acted", game.name(id) + " has already acted this round.")
                : why;
    }

    public static Optional<Refusal> leader(Game game, String id, String to) {
        return id.equals(game.casting().leader())
                ? Optional.empty()
                : Refusal.of("leader-only", "Only the leader, " + game.leader().name() + ", can " + to + ".");
    }

    /** That they are an assistant who still has their action in this phase. */
    public static Optional<Refusal> assistant(Game game, Phase phase, String id, String to) {
        if (!game.isIn(phase)) {
            return phase(game, phase);
        }
        return id.equals(game.casting().leader())
                ? Refusal.of("assistants-only", "Only an assistant can " + to + ".")
                : action(game, phase, id);
    }

    public static Optional<Refusal> trained(Game game, String id, String check) {
        return Attempts.isTrained(game, game.character(id), check)
                ? Optional.empty()
                : Refusal.of(
                        "untrained",
                        Skills.title(check) + " needs training, and " + game.name(id) + " has no ranks in it.");
    }

    public static Optional<Refusal> startOfRound(Game game, String what) {
        List<String> acted = game.round().acted();
        return acted.isEmpty()
                ? Optional.empty()
                : Refusal.of(
                        "round-under-way",
                        what + " must come before any other action, and " + game.name(acted.get(0))
                                + " has acted this round.");
    }

    public static Optional<Refusal> access(Game game, String leader, String ritual, String name, int level) {
        return game.character(leader).knowledge(ritual).highest() >= level || game.waives(ritual, Waiver.SCRIPT)
                ? Optional.empty()
                : Refusal.of(
                        "no-access",
                        game.name(leader) + " has neither learned " + name + " at level " + level
                                + " nor holds its script.");
    }
}
