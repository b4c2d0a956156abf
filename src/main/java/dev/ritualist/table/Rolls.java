package dev.ritualist.table;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.dice.Dice;
import dev.ritualist.dice.Roll;
import dev.ritualist.dice.RollRequest;
import dev.ritualist.dice.Roller;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rolls of one game command. When it needs a physical roll that nobody has entered, the command is held with its
 * rolls so far, and is played again from the start once that one is in.
 */
final class Rolls implements Roller {
    private static final class Needed extends RuntimeException {
        private final transient RollRequest request;

        Needed(RollRequest request) {
            super(null, null, false, false);
            this.request = request;
        }
    }

    private final Turn turn;
    private final Command<Object> command;
    private final List<Roll> made;
    private @Nullable List<Integer> ownFaces;
    private int used;

    Rolls(Turn turn, Command<Object> command, List<Roll> made, @Nullable List<Integer> ownFaces) {
        this.turn = turn;
        this.command = command;
        this.made = new ArrayList<>(made);
        this.ownFaces = ownFaces;
    }

    static Roll entered(Dice dice, List<Integer> faces) {
        if (!dice.canShow(faces)) {
            throw new Refused(
                    "invalid",
                    "For " + dice + ", enter " + Words.count(dice.count(), "number") + " from 1 to " + dice.sides()
                            + ".");
        }
        return Roll.entered(dice, faces);
    }

    static void requirePhysical(boolean physical) {
        if (!physical) {
            throw new Refused("server-dice", "Ritualist rolls the dice for this seat, so leave the faces out.");
        }
    }

    void play() {
        if (ownFaces != null) {
            requirePhysical(turn.table().rollsPhysically(requireNonNullElse(command.actor(), "")));
        }
        Play<Object> play = new Play<>(turn.table().game().state(), this);
        try {
            command.play(play);
        } catch (Needed needed) {
            turn.happen(new DiceEvent.RollAsked(
                    new Pending.Held(command, turn.isSecret(), List.copyOf(made), needed.request)));
            return;
        }
        requireOwnRoll(ownFaces == null);
        turn.adopt(play);
    }

    @Override
    public Roll roll(RollRequest request) {
        if (turn.submission().secret()) {
            turn.keepSecret();
        }
        if (used == made.size()) {
            made.add(fresh(request));
        }
        return made.get(used++);
    }

    private Roll fresh(RollRequest request) {
        boolean own = request.actor().equals(command.actor());
        if (ownFaces != null) {
            requireOwnRoll(own);
            Roll roll = entered(request.dice(), ownFaces);
            ownFaces = null;
            return roll;
        }
        // Whoever left a standing order is not there to roll for it.
        boolean absent = own && turn.by().via() == Origin.Via.STANDING_ORDER;
        if (turn.table().rollsPhysically(request.actor()) && !absent) {
            throw new Needed(request);
        }
        return turn.serverRoll(request);
    }

    private void requireOwnRoll(boolean has) {
        turn.require(has, "invalid", "That action has no roll of its own, so leave the faces out.");
    }
}
