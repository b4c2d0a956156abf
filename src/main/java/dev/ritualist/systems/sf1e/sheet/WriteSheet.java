package dev.ritualist.systems.sf1e.sheet;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.round.Misses;
import java.util.Optional;

/** Adds a character, or replaces their sheet. */
record WriteSheet(String id, CharacterSheet sheet) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return SheetLimits.check(sheet.filled(id, game.clock()));
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        play.happen(
                new SheetWritten(sheet.filled(id, game.clock()), !game.party().containsKey(id)));
        Misses.settle(play);
    }
}
