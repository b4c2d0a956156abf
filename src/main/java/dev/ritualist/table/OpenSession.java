package dev.ritualist.table;

import dev.ritualist.rules.Sheet;
import java.util.List;
import java.util.Map;

/** A session's first change. With {@code bots}, the sample party is already playing, and the GM has its first member. */
public record OpenSession(String name, Map<String, Object> settings, boolean sample, boolean bots)
        implements TableCommand {
    @Override
    public void decide(Turn turn) {
        turn.require(sample || !bots, "invalid", "Bots need the sample party, so set \"sample\" too.");
        turn.happen(new SetupEvent.SessionOpened(SetupCommand.sessionName(name)));
        turn.seal(true);
        new SetupCommand.ChangeSettings(settings).decide(turn);
        List<Sheet<Object>> party = sample ? turn.table().game().manual().readyMade() : List.of();
        List<String> ids =
                party.stream().map(sheet -> Characters.add(turn, sheet)).toList();
        if (sample) {
            Game game = turn.table().game();
            game.system().sample(game.state()).forEach(command -> Moves.play(turn, command));
        }
        if (bots) {
            Characters.move(turn, ids.get(0), Seat.GM);
            ids.stream().skip(1).forEach(id -> new SeatCommand.AddBot(id).decide(turn));
            Game game = turn.table().game();
            Moves.play(turn, game.system().opening(game.state()));
        }
    }
}
