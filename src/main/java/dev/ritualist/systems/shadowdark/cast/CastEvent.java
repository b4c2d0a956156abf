package dev.ritualist.systems.shadowdark.cast;

import dev.ritualist.dice.Roll;
import dev.ritualist.rules.Check;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Ruling;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.shadowdark.game.Casting;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.MishapTable;
import dev.ritualist.systems.shadowdark.spell.Spell;
import java.util.List;

/** What comes of casting. */
public sealed interface CastEvent extends Event<Game> {
    @Override
    default Game evolve(Game game) {
        return game;
    }

    /** A check uses up the GM's ruling on it. */
    record CheckRolled(String actor, String spell, boolean focusing, Check check) implements CastEvent {
        @Override
        public Game evolve(Game game) {
            return game.withRuling(actor, Ruling.NONE);
        }

        @Override
        public Line tell(Reader reader) {
            return reader.check(actor, headline(reader.name(actor), spell, focusing), check)
                    .with("spell", spell);
        }
    }

    record CheckRuled(String actor, String spell, boolean focusing, Outcome outcome) implements CastEvent {
        @Override
        public Game evolve(Game game) {
            return game.withRuling(actor, Ruling.NONE);
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(
                            actor,
                            headline(reader.name(actor), spell, focusing) + ": by the GM's word, " + outcome.words()
                                    + ".")
                    .with("spell", spell);
        }
    }

    record NumberRolled(String actor, String of, String name, Roll roll, int added) implements CastEvent {
        @Override
        public Line tell(Reader reader) {
            return reader.roll(
                            "The " + name + " of " + of,
                            roll,
                            added == 0 ? List.of() : List.of(new Modifier(of, added)))
                    .with("actor", actor);
        }
    }

    record SpellTookEffect(Casting casting) implements CastEvent {
        @Override
        public Game evolve(Game game) {
            return game.withCastings(Copy.with(game.castings(), casting));
        }

        @Override
        public Line tell(Reader reader) {
            return news(
                    reader,
                    casting,
                    " takes effect" + (casting.spell().needsFocus() ? ", and needs focus" : "") + amounts(casting));
        }
    }

    record EffectDoubled(Casting casting) implements Changed {
        @Override
        public Line tell(Reader reader) {
            return news(reader, casting, " has its " + casting.doubled() + " doubled" + amounts(casting));
        }
    }

    record DoublingForgone(Casting casting) implements Changed {
        @Override
        public Line tell(Reader reader) {
            return Line.NONE;
        }
    }

    record FocusTested(Casting casting, Focus.Cause cause) implements Changed {
        @Override
        public Line tell(Reader reader) {
            return news(
                    reader,
                    casting,
                    " needs a focus check "
                            + switch (cause) {
                                case TURN -> "as their turn starts";
                                case DAMAGE -> "at once, for the damage";
                                case DISTRACTION -> "at once, for the distraction";
                            });
        }
    }

    record FocusHeld(Casting casting) implements Changed {
        @Override
        public Line tell(Reader reader) {
            return news(reader, casting, " holds");
        }
    }

    /** A change to a spell in effect. */
    sealed interface Changed extends CastEvent {
        Casting casting();

        @Override
        default Game evolve(Game game) {
            return game.withCasting(casting());
        }
    }

    record SpellEnded(Casting casting) implements CastEvent {
        @Override
        public Game evolve(Game game) {
            return game.withCastings(Copy.without(game.castings(), casting));
        }

        @Override
        public Line tell(Reader reader) {
            return casting.isInstant() ? Line.NONE : news(reader, casting.doubling(false, null), " ends");
        }
    }

    record SpellLocked(String actor, Spell spell) implements CastEvent {
        @Override
        public Game evolve(Game game) {
            return game.withSpell(actor, spell);
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    actor,
                    reader.name(actor) + "'s " + spell.title() + " is "
                            + (spell.lock() == null ? "ready" : spell.lock().words()) + ".");
        }
    }

    record ItemSpent(String actor, Spell item) implements CastEvent {
        @Override
        public Game evolve(Game game) {
            return game.with(game.member(actor)
                    .withSpells(Copy.without(game.member(actor).spells(), item)));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    actor,
                    reader.name(actor) + "'s " + item.title()
                            + (item.source() == Spell.Source.WAND ? " breaks." : " is used up."));
        }
    }

    record MishapRolled(String actor, MishapTable table, Roll roll, String entry) implements CastEvent {
        @Override
        public Line tell(Reader reader) {
            return reader.roll(reader.name(actor) + " rolls a mishap for " + table.words(), roll, List.of())
                    .then(entry)
                    .with("actor", actor);
        }
    }

    record CostLeftToGm(String actor) implements CastEvent {
        @Override
        public Line tell(Reader reader) {
            return Line.about(actor, "The GM decides what else the critical failure costs " + reader.name(actor) + ".");
        }
    }

    record SaveRolled(String saver, String spell, Check check) implements CastEvent {
        @Override
        public Line tell(Reader reader) {
            return reader.check(saver, reader.name(saver) + " saves against " + spell, check)
                    .then(check.passed() ? "They resist it, or suffer less." : "It has its full effect.");
        }
    }

    private static String headline(String name, String spell, boolean focusing) {
        return name + (focusing ? " focuses on " : " casts ") + spell;
    }

    private static Line news(Reader reader, Casting casting, String what) {
        return Line.about(
                casting.caster(),
                reader.name(casting.caster()) + "'s " + casting.spell().name() + what + "."
                        + (casting.mayDouble() ? " They may double one of its numbers." : ""));
    }

    private static String amounts(Casting casting) {
        return casting.numbers().isEmpty()
                ? ""
                : ": "
                        + Words.list(casting.amounts().stream()
                                .map(Casting.Amount::toString)
                                .toList());
    }
}
