package dev.ritualist.rules.forecast;

import dev.ritualist.dice.Dice;
import dev.ritualist.dice.Roll;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import java.util.List;

/** Real commands played out on dice that fall as they are told. */
public final class Trial {
    private Trial() {}

    /** Every d20 shows this face, and any other dice their highest. */
    public static <S> Play<S> on(S game, int face) {
        return new Play<>(
                game,
                asked -> Roll.entered(
                        asked.dice(),
                        asked.dice().equals(Dice.D20) ? face : asked.dice().highest()));
    }

    /** Throws {@link Refused} for a barred command. */
    public static <S> Play<S> of(S game, List<Command<S>> commands, int face) {
        Play<S> play = on(game, face);
        for (Command<S> command : commands) {
            Refusal.enforce(command.check(play.game()));
            command.play(play);
        }
        return play;
    }

    /** The game after a command that rolls nothing. */
    public static <S> S after(S game, Command<S> command) {
        return of(game, List.of(command), 1).game();
    }
}
