package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.Command;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Rite;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.round.AbandonRitual;
import dev.ritualist.systems.sf1e.round.DeclareSkill;
import dev.ritualist.systems.sf1e.round.Harmonize;
import dev.ritualist.systems.sf1e.round.JoinRitual;
import dev.ritualist.systems.sf1e.round.MaintainRitual;
import dev.ritualist.systems.sf1e.step.Pledge;
import dev.ritualist.systems.sf1e.step.StepCommand;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The assistants who are weighed as salvagers, martyrs and takers of a step. Any others always harmonize. */
final class Bench {
    private final BigInteger weighed;
    private final int leader;

    /** The ablest and the sturdiest, in turn. */
    Bench(Game game, int size) {
        List<String> party = List.copyOf(game.party().keySet());
        List<Ritualist> ablest = assistants(game);
        List<Ritualist> sturdiest = new ArrayList<>(ablest);
        if (ablest.size() > size) {
            ablest.sort(ablestFirst(game.casting().rite()));
            sturdiest.sort(Comparator.comparingInt(who -> -who.vitals().endurance()));
        }
        leader = party.indexOf(game.casting().leader());
        BigInteger picked = BigInteger.ZERO;
        for (int turn = 0; picked.bitCount() < Math.min(size, ablest.size()); turn++) {
            picked = picked.setBit(party.indexOf(
                    (turn % 2 == 0 ? ablest : sturdiest).get(turn / 2).id()));
        }
        weighed = picked.setBit(leader);
    }

    /** Those who are on their feet. */
    static List<Ritualist> assistants(Game game) {
        List<Ritualist> standing = new ArrayList<>();
        for (String id : game.casting().circle().assistants()) {
            if (!game.character(id).isDown()) {
                standing.add(game.character(id));
            }
        }
        return standing;
    }

    static Comparator<Ritualist> ablestFirst(Rite rite) {
        return Comparator.comparingInt(who -> {
            int learning = who.knowledge(rite.id()).hasLearned(rite.level()) ? Attempts.UNLEARNED : 0;
            return -rite.steps().stream()
                    .mapToInt(step -> step.checks().stream()
                            .filter(who::canAttempt)
                            .mapToInt(check -> who.bonus(check) + learning)
                            .max()
                            .orElse(0))
                    .sum();
        });
    }

    /**
     * Which of a position's moves to weigh.
     *
     * @param free who is able to act, and has yet to
     * @param timeHeals whether a pause would bring the end of some hindrance nearer
     */
    List<Move> among(List<Move> moves, BigInteger free, boolean timeHeals) {
        List<Move> kept = new ArrayList<>();
        Move leading = null;
        Move chorus = null;
        boolean taken = false;
        for (Move move : moves) {
            Command<Game> command = move.command();
            if (move.actor >= 0 && !free.testBit(move.actor)) {
                continue;
            }
            boolean keep = move.actor < 0 || weighed.testBit(move.actor);
            if (command instanceof StepCommand) {
                keep = !taken || (keep && move.rolls);
                taken = true;
                leading = keep && move.actor == leader ? move : leading;
            } else if (command instanceof Harmonize || command instanceof DeclareSkill) {
                chorus = chorus == null && !keep && leading != null ? move : chorus;
                keep &= leading != null;
            } else if (command instanceof MaintainRitual) {
                keep &= timeHeals || !taken;
            } else if (command instanceof AbandonRitual) {
                keep = !move.from.underWay || kept.isEmpty();
            } else if (command instanceof JoinRitual || command instanceof Pledge) {
                keep = true;
            }
            if (keep) {
                kept.add(move);
            }
        }
        if (chorus != null) {
            // The bench decides last, when it has seen how the others did.
            kept.remove(leading);
            kept.removeIf(move -> move.command() instanceof Harmonize);
            kept.add(0, chorus);
        }
        return kept;
    }
}
