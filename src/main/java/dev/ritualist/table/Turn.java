package dev.ritualist.table;

import static java.util.Objects.requireNonNull;

import dev.ritualist.dice.Dice;
import dev.ritualist.dice.DiceSource;
import dev.ritualist.dice.Roll;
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

    private final Origin by;
    private final Submission submission;
    private final long now;
    private final DiceSource dice;
    private final @Nullable Recollection recalled;
    private final List<Happening> events = new ArrayList<>();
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
        Counters counters = table.counters();
        Change change = new Change(
                counters.seq() + 1, now, by, counters.window(), counters.rolls(), secret, List.copyOf(events));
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

    Roll serverRoll(Dice rolled) {
        table = table.with(table.counters().nextRoll());
        return Roll.rolled(rolled, dice.faces(table.counters().rolls(), rolled));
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
