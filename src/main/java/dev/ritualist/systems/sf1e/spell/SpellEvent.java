package dev.ritualist.systems.sf1e.spell;

import dev.ritualist.dice.Roll;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Keepsake;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.magic.CastingClass;
import dev.ritualist.systems.sf1e.magic.Known;
import dev.ritualist.systems.sf1e.magic.Slotted;
import dev.ritualist.systems.sf1e.magic.Spell;
import dev.ritualist.systems.sf1e.magic.SpellSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What casters do, and what the GM gives them. */
public sealed interface SpellEvent extends Event<Game> {

    record SpellCast(
            String character,
            CastingClass castingClass,
            Slotted cast,
            @Nullable String save,
            int dc) implements SpellEvent {
        @Override
        public Game evolve(Game game) {
            return cast.slot() == 0
                    ? game
                    : game.changingMagic(
                            character, magic -> magic.changing(castingClass, career -> career.casting(cast)));
        }

        @Override
        public Line tell(Reader reader) {
            String slot = cast.slot() > cast.level() ? " from a " + Known.levelWords(cast.slot()) + " slot" : "";
            String against = reader.sight().seesDcs() ? ", DC " + dc : "";
            return Line.about(
                            character,
                            reader.name(character) + " casts " + cast.spell().words() + slot + "."
                                    + (save == null ? "" : " " + save + against + "."))
                    .with("spell", cast.spell().id())
                    .with("level", cast.level())
                    .with("slot", cast.slot())
                    .with("dc", reader.sight().dc(dc));
        }
    }

    /** Whom it lands on is for the GM to say. */
    record SpellRolled(String character, String spell, String purpose, Roll roll, List<Modifier> modifiers)
            implements SpellEvent {
        @Override
        public Game evolve(Game game) {
            return game;
        }

        @Override
        public Line tell(Reader reader) {
            return reader.roll(reader.name(character) + " rolls " + purpose + " for " + spell, roll, modifiers)
                    .with("actor", character);
        }
    }

    record SpellsPrepared(String character, CastingClass castingClass, List<Slotted> spells, long clock)
            implements SpellEvent {
        @Override
        public Game evolve(Game game) {
            return game.changingMagic(
                    character, magic -> magic.changing(castingClass, career -> career.preparing(spells, clock)));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    character,
                    reader.name(character) + " prepares " + Words.count(spells.size(), "spell") + " for the day.");
        }
    }

    /** A price of 0 is one of the free spells. */
    record SpellWritten(String character, CastingClass castingClass, Known spell, long price) implements SpellEvent {
        @Override
        public Game evolve(Game game) {
            return game.changing(character, who -> who.withCredits(who.credits() - price))
                    .changingMagic(
                            character,
                            magic -> magic.changing(castingClass, career -> career.adding(spell, price == 0)));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    character,
                    reader.name(character) + " adds " + spell.words() + " to their spellbook, "
                            + (price == 0 ? "free" : "for " + Words.count(price, "credit")) + ".");
        }
    }

    record SpellLocked(String character, String spell, int characterLevel) implements SpellEvent {
        @Override
        public Game evolve(Game game) {
            return game.changingMagic(character, magic -> magic.locking(Words.id(spell), characterLevel));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    character,
                    reader.name(character) + " cannot try to scribe " + spell + " again until they gain a level.");
        }
    }

    record SourceGained(String character, SpellSource source) implements SpellEvent {
        @Override
        public Game evolve(Game game) {
            return game.changingMagic(character, magic -> magic.withSources(Copy.with(magic.sources(), source)));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    character,
                    reader.name(character) + " now has " + source.kind().words() + " for "
                            + source.spell().words() + ".");
        }
    }

    record GemUsed(String character, SpellSource gem) implements SpellEvent {
        @Override
        public Game evolve(Game game) {
            return game.changingMagic(character, magic -> {
                List<SpellSource> left = new ArrayList<>(magic.sources());
                left.remove(gem);
                return magic.withSources(List.copyOf(left));
            });
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(character, reader.name(character) + "'s spell gem of " + gem.name() + " is used up.");
        }
    }

    record SpellAdded(Spell spell) implements SpellEvent {
        @Override
        public Game evolve(Game game) {
            return game.withLibrary(game.library().withSpells(game.spells().with(spell)));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of("The spell " + spell.name() + " is in the library.").with("spell", spell.id());
        }

        /** No ritual's id has a colon, so a spell may share a ritual's name. */
        @Override
        public Optional<Keepsake> keepsake() {
            return Optional.of(new Keepsake("spell:" + spell.id(), spell.name(), new AddSpell(spell)));
        }
    }
}
