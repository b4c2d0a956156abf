package dev.ritualist.table;

import static java.util.Objects.requireNonNull;

import dev.ritualist.dice.Dice;
import dev.ritualist.dice.DiceSource;
import dev.ritualist.dice.Roll;
import dev.ritualist.dice.RollRequest;
import dev.ritualist.dice.Seal;
import dev.ritualist.rules.Happening;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One submission being decided. Nothing of it is kept unless it is decided to the end. */
public final class Turn {
    /** An accepted change, and the table after it. */
    public record Decided(Change change, Table table) {}

    /** Throws are sealed well before they are due, so that no command for one is already on its way. */
    private static final int SEALED_AHEAD = 16;

    private final Origin by;
    private final Submission submission;
    private final long now;
    private final DiceSource dice;
    private final @Nullable Recollection recalled;
    private final List<Happening> events = new ArrayList<>();
    private final List<Thrown.Fall> falls = new ArrayList<>();
    private Table table;
    private boolean secret;

    public Turn(
            Table table, Origin by, Submission submission, long now, DiceSource dice, @Nullable Recollection recalled) {
        this.table = table;
        this.by = by;
        this.submission = submission;
        this.now = now;
        this.dice = dice;
        this.recalled = recalled;
    }

    /** Throws {@link Refused} if the submission is not accepted. */
    public Decided decide() {
        require(!Seat.SPECTATOR.equals(by.seat()), "forbidden", "Spectators only watch.");
        if (submission.secret()) {
            require(Seat.GM.equals(by.seat()), "forbidden", "Only the GM can make a game's roll secret.");
            require(!(submission.action() instanceof TalkCommand), "invalid", "Whisper, or write a note, instead.");
        }
        if (submission.action() instanceof TableCommand command) {
            require(isTimely(), "too-late", "Too late: the game moved on before that arrived.");
            command.decide(this);
        } else {
            Moves.submit(this, Game.command(submission.action()));
        }
        require(!events.isEmpty(), "not-now", "That would change nothing.");
        Pacing.settle(this);
        if (table.counters().rolls() + SEALED_AHEAD > table.setup().sealed()) {
            seal(false);
        }
        Counters counters = table.counters();
        Change change = new Change(
                counters.seq() + 1,
                now,
                by,
                counters.window(),
                counters.rolls(),
                secret,
                falls.isEmpty() ? null : new Thrown(dice.secret(counters.rolls()), List.copyOf(falls)),
                List.copyOf(events));
        return new Decided(change, table.counting(change));
    }

    Table table() {
        return table;
    }

    Origin by() {
        return by;
    }

    Submission submission() {
        return submission;
    }

    long now() {
        return now;
    }

    Seat seat() {
        return table.seating().seat(requireNonNull(by.seat()));
    }

    boolean isTimely() {
        return submission.window() == null || submission.window() == table.window();
    }

    Recollection recalled() {
        if (recalled == null) {
            throw new Refused("not-found", "There is no such change in this session.");
        }
        return recalled;
    }

    void require(boolean allowed, String code, String otherwise) {
        if (!allowed) {
            throw new Refused(code, otherwise);
        }
    }

    void requireGm() {
        require(Seat.GM.equals(by.seat()), "forbidden", "Only the GM can do that.");
    }

    void requireCharacter(String character) {
        if (!table.game().characters().containsKey(character)) {
            throw new Refused("not-found", "There is no character " + Words.quote(character) + " in this game.");
        }
    }

    void requireControlOf(String character) {
        if (!table.seating().mayActFor(seat().id(), character)) {
            requireCharacter(character);
            throw new Refused("forbidden", table.seating().name(character) + " is not your character.");
        }
    }

    void happen(TableEvent event) {
        table = event.evolve(table);
        events.add(event);
    }

    void adopt(Play<Object> play) {
        table = table.with(table.game().at(play.game()));
        events.addAll(play.events());
        if (play.openedWindow()) {
            openWindow();
        }
    }

    void restore(Table past) {
        table = table.withGameOf(past);
        openWindow();
    }

    Roll serverRoll(Seat roller, Dice rolled) {
        if (falls.isEmpty()) {
            table = table.with(table.counters().nextRoll());
        }
        DiceSource.Draw draw = new DiceSource.Draw(table.counters().rolls(), falls.size(), by.seed());
        Roll roll = Roll.rolled(rolled, dice.faces(draw, rolled));
        falls.add(new Thrown.Fall(roller.id(), rolled, roll.faces()));
        return roll;
    }

    Roll serverRoll(RollRequest request) {
        return serverRoll(table.seating().playerOf(request.actor()), request.dice());
    }

    /** The first seal under a new key starts from the next throw. */
    void seal(boolean anew) {
        long first = 1 + (anew ? table.counters().rolls() : table.setup().sealed());
        happen(new DiceEvent.DiceSealed(Seal.from(first, dice), anew));
    }

    boolean isSecret() {
        return secret;
    }

    void keepSecret() {
        secret = true;
    }

    private void openWindow() {
        table = table.with(table.counters().nextWindow());
    }
}
