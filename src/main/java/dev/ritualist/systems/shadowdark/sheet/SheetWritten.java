package dev.ritualist.systems.shadowdark.sheet;

import dev.ritualist.rules.Event;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.shadowdark.game.Game;

/** A character was added, or their sheet was edited. */
public record SheetWritten(Crawler character, boolean added) implements Event<Game> {
    @Override
    public Game evolve(Game game) {
        return game.with(character);
    }

    @Override
    public Line tell(Reader reader) {
        return Roster.written(character, added);
    }
}
