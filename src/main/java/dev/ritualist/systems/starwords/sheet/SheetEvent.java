package dev.ritualist.systems.starwords.sheet;

import dev.ritualist.rules.Event;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.starwords.game.Game;

/** Changes to a sheet that no spell of their own brings. */
public sealed interface SheetEvent extends Event<Game> {
    record SheetWritten(Adventurer character, boolean added) implements SheetEvent {
        @Override
        public Game evolve(Game game) {
            return game.with(character);
        }

        @Override
        public Line tell(Reader reader) {
            return Roster.written(character, added);
        }
    }

    /** {@code change} is negative for damage, and {@code casting} is whether they were in the middle of a spell. */
    record PointsChanged(String character, Points points, int change, Pool left, boolean casting)
            implements SheetEvent {
        @Override
        public Game evolve(Game game) {
            return game.with(points.set(game.member(character), left));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    character,
                    reader.name(character) + (change < 0 ? " takes " + -change + " damage" : " is healed")
                            + ", and has " + left.words() + " " + points.title() + "."
                            + (casting && change < 0 ? " The GM decides whether that interrupts their spell." : ""));
        }
    }
}
