package dev.ritualist.systems.shadowdark.gm;

import dev.ritualist.rules.Event;
import dev.ritualist.rules.Keepsake;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Ruling;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.MishapTable;
import dev.ritualist.systems.shadowdark.spell.Spell;
import dev.ritualist.systems.shadowdark.spell.SpellSheet;
import java.util.List;
import java.util.Optional;

/** The GM's word. */
public sealed interface GmEvent extends Event<Game> {
    record CheckRuledOn(String character, Ruling ruling) implements GmEvent {
        @Override
        public Game evolve(Game game) {
            return game.withRuling(character, ruling);
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    character,
                    "The GM rules on " + reader.name(character) + "'s next spellcasting check: "
                            + ruling.words(reader.sight()) + ".");
        }
    }

    record SpellAdded(Spell spell) implements GmEvent {
        @Override
        public Game evolve(Game game) {
            return game.withLibrary(game.library().with(spell));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(spell.name() + " is in the library.");
        }

        @Override
        public Optional<Keepsake> keepsake() {
            return Optional.of(new Keepsake("spell-" + spell.id(), spell.name(), new AddSpell(SpellSheet.of(spell))));
        }
    }

    record MishapsReplaced(MishapTable table, List<String> entries) implements GmEvent {
        @Override
        public Game evolve(Game game) {
            return game.withLibrary(game.library().with(table, entries));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of("The GM changes the mishaps for " + table.words() + ".");
        }

        @Override
        public Optional<Keepsake> keepsake() {
            String name = "Mishaps for " + table.words();
            return entries.equals(table.shipped())
                    ? Optional.empty()
                    : Optional.of(new Keepsake(
                            Words.id(name), name, new ReplaceMishaps(table, null, MishapPaste.write(entries))));
        }
    }
}
