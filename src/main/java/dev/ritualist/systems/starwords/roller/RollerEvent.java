package dev.ritualist.systems.starwords.roller;

import dev.ritualist.dice.Roll;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.systems.starwords.game.Draw;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.sheet.Signs;
import dev.ritualist.systems.starwords.sheet.Spell;
import java.util.List;

/** The rolling of spells and birth signs. */
public sealed interface RollerEvent extends Event<Game> {
    @Override
    default Game evolve(Game game) {
        return game;
    }

    record DrawBegan(Draw draw) implements RollerEvent {
        @Override
        public Game evolve(Game game) {
            return game.withDraw(draw);
        }

        @Override
        public Line tell(Reader reader) {
            return Line.NONE;
        }
    }

    record SourceRolled(String actor, Roll roll, String result) implements RollerEvent {
        @Override
        public Line tell(Reader reader) {
            return reader.roll(reader.name(actor) + " rolls a source", roll, List.of())
                    .then(result)
                    .with("actor", actor);
        }
    }

    record WordRolled(Draw draw, String source, Roll roll) implements RollerEvent {
        @Override
        public Game evolve(Game game) {
            return game.withDraw(draw);
        }

        @Override
        public Line tell(Reader reader) {
            return reader.roll(
                            reader.name(draw.actor()) + " rolls on column " + (draw.isOpen() ? "A" : "B") + " of "
                                    + source,
                            roll,
                            List.of())
                    .then(draw.words().get(draw.words().size() - 1).word() + ".")
                    .with("actor", draw.actor());
        }
    }

    record SpellWritten(String actor, Spell spell) implements RollerEvent {
        @Override
        public Game evolve(Game game) {
            return game.with(
                    game.member(actor).withSpells(Copy.with(game.member(actor).spells(), spell)));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(actor, reader.name(actor) + " writes down a new spell: " + spell.name() + ".")
                    .with("spell", spell.id());
        }
    }

    record SignRolled(String actor, String kind, Roll roll, String result) implements RollerEvent {
        @Override
        public Line tell(Reader reader) {
            return reader.roll(reader.name(actor) + " rolls a birth " + kind, roll, List.of())
                    .then(result)
                    .with("actor", actor);
        }
    }

    record SignsFound(String actor, Signs signs) implements RollerEvent {
        @Override
        public Game evolve(Game game) {
            return game.with(game.member(actor).withSigns(signs));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.NONE;
        }
    }
}
