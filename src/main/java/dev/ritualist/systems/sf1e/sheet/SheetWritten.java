package dev.ritualist.systems.sf1e.sheet;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.party.Ritualist;

/** A character was added, or their sheet was edited. */
public record SheetWritten(Ritualist character, boolean added) implements Event<Game> {
    @Override
    public Game evolve(Game game) {
        return game.withParty(Copy.with(game.party(), character.id(), character));
    }

    @Override
    public Line tell(Reader reader) {
        return Line.of(character.name() + (added ? " joins the party." : "'s sheet is changed."))
                .with("actor", character.id());
    }
}
