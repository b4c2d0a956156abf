package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ritualist.dice.DiceSource;
import dev.ritualist.dice.ServerDice;
import dev.ritualist.exports.SessionFile;
import dev.ritualist.protocol.Codec;
import dev.ritualist.rules.Action;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Refused;
import dev.ritualist.table.Admission;
import dev.ritualist.table.Autopilot;
import dev.ritualist.table.CharacterCommand;
import dev.ritualist.table.OpenSession;
import dev.ritualist.table.Origin;
import dev.ritualist.table.ProposalCommand;
import dev.ritualist.table.Recollection;
import dev.ritualist.table.Seat;
import dev.ritualist.table.Submission;
import dev.ritualist.table.Table;
import dev.ritualist.table.TableCommand;
import dev.ritualist.table.TalkCommand;
import dev.ritualist.table.Turn;
import dev.ritualist.table.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Searches for a short session that holds events that are wanted, by trying random moves and keeping those that find one. */
final class Explorer {
    private static final int TRIES_PER_DETOUR = 12;
    private static final int MOVES_PER_SESSION = 2000;

    private final List<Turn.Decided> history = new ArrayList<>();
    private final Codec codec;
    private final Random random;
    private final DiceSource dice;

    Explorer(Codec codec, int seed) {
        this.codec = codec;
        random = new Random(seed);
        dice = new ServerDice(Integer.toString(seed).getBytes(UTF_8));
        send(
                Origin.HOST,
                Submission.of(new OpenSession("Seed " + seed, RandomGame.settings(codec, seed), true, false)));
        for (String character : table().game().characters().keySet()) {
            send(Origin.NOBODY, Submission.of(new Admission.Join(character, false, 0)));
            send(client(table().seating().newest()), Submission.of(new CharacterCommand.TakeCharacter(character)));
            if (seed % 2 == 1) {
                send(client(Seat.GM), Submission.of(new ProposalCommand.ReserveMoves(character, true)));
            }
        }
    }

    /** Takes what it finds out of {@code wanted}. While walks find nothing, they grow longer. */
    void explore(Set<Class<?>> wanted, List<String> detours) {
        found(0, wanted);
        for (String detour : detours) {
            for (int tries = 0;
                    tries < TRIES_PER_DETOUR
                            && wanted.stream().anyMatch(event -> detour.startsWith(event.getSimpleName() + " "));
                    tries++) {
                walk(detour, 1 + 8 * tries, wanted);
            }
        }
        int failures = 0;
        for (int moves = 0; moves < MOVES_PER_SESSION && !wanted.isEmpty(); ) {
            int reach = 2 + failures / 8;
            moves += reach;
            failures = walk("", reach, wanted) ? 0 : failures + 1;
        }
    }

    /** Takes the detour as soon as the game allows it. A walk that finds nothing is taken back. */
    private boolean walk(String detour, int reach, Set<Class<?>> wanted) {
        int kept = history.size();
        boolean followed = false;
        for (int step = 0; step < reach; step++) {
            int from = history.size();
            if (!followed && accepted(() -> follow(detour))) {
                followed = true;
            } else {
                accepted(this::move);
            }
            if (found(from, wanted)) {
                return true;
            }
        }
        history.subList(kept, history.size()).clear();
        return false;
    }

    String file() {
        return SessionFile.write(
                codec, history.stream().map(Turn.Decided::change).toList(), table());
    }

    private boolean found(int from, Set<Class<?>> wanted) {
        return wanted.removeAll(history.subList(from, history.size()).stream()
                .flatMap(decided -> decided.change().knownTo(Seat.GM).events().stream())
                .map(Object::getClass)
                .toList());
    }

    /** All of it, or none. */
    private boolean accepted(Runnable attempt) {
        int kept = history.size();
        try {
            attempt.run();
            return true;
        } catch (Refused refused) {
            history.subList(kept, history.size()).clear();
            return false;
        }
    }

    private void follow(String detour) {
        String anyone = any(List.copyOf(table().game().characters().keySet()));
        Stream.of(detour.split(" (?=\\{'action')")).skip(1).forEach(command -> {
            String filled = command.replace("ANYONE", anyone).replace("LAST", Long.toString(table().seq()));
            send(client(Seat.GM), codec.submission(TestSocket.json(filled)));
        });
    }

    private void move() {
        List<String> seats = List.copyOf(table().seating().seats().keySet());
        String seat = random.nextInt(3) == 0 ? Seat.GM : any(seats);
        switch (random.nextInt(24)) {
            case 0 -> send(client(seat), Submission.of(new TalkCommand.Note("For my eyes")));
            case 1 -> send(Origin.HOST, Submission.of(new Admission.IssueLink(any(seats.subList(1, seats.size())))));
            case 2, 3, 4 -> send(client(Seat.GM), Submission.of(tool()));
            case 5 -> {
                Autopilot.Move due = any(
                        new Autopilot(table(), anyone -> false).next(0).stream().toList());
                send(due.by(), Submission.of(due.action()));
            }
            default ->
                send(
                        client(seat),
                        Submission.of(pick(new View(table()).offers(seat).choices())));
        }
    }

    @SuppressWarnings("unchecked")
    private Action tool() {
        return any(((GameSystem<Object>) codec.system())
                .tools(table().game().state()).stream()
                        .flatMap(drawer -> drawer.tools().get().stream())
                        .toList());
    }

    /** An action first, so that long lists of one kind do not crowd out the rest. */
    private Action pick(List<Choice> choices) {
        Class<?> kind = any(choices.stream()
                .map(choice -> choice.command().getClass())
                .distinct()
                .toList());
        return any(
                choices.stream().map(Choice::command).filter(kind::isInstance).toList());
    }

    private <T> T any(List<T> things) {
        if (things.isEmpty()) {
            throw new Refused("not-now", "There is nothing to pick from.");
        }
        return things.get(random.nextInt(things.size()));
    }

    private Origin client(String seat) {
        return Origin.client(seat, Integer.toString(random.nextInt(1 << 30), 36));
    }

    private void send(Origin by, Submission submission) {
        Recollection recalled = submission.action() instanceof TableCommand command
                ? command.recalls(table())
                        .filter(seq -> seq >= 1)
                        .map(seq -> history.get(seq.intValue() - 1))
                        .map(past -> new Recollection(past.change(), past.table()))
                        .orElse(null)
                : null;
        long now = 1_700_000_000_000L + 100_000L * history.size();
        history.add(new Turn(table(), by, submission, now, dice, recalled).decide());
    }

    private Table table() {
        return history.isEmpty()
                ? Table.bare(codec.system())
                : history.get(history.size() - 1).table();
    }
}
