package dev.ritualist.systems.secondedition.game;

import dev.ritualist.dice.Roll;
import dev.ritualist.rules.Check;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Keepsake;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Reader;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.check.Tradition;
import dev.ritualist.systems.secondedition.gm.AddRitual;
import dev.ritualist.systems.secondedition.gm.AddSpell;
import dev.ritualist.systems.secondedition.spell.Ritual;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the log tells. */
public sealed interface News extends Event<Game> {
    @Override
    default Game evolve(Game game) {
        return game;
    }

    record Done(Deed deed, @Nullable String actor, List<String> facts) implements News {
        @Override
        public Line tell(Reader reader) {
            String text = deed.words(reader, actor, facts);
            return Line.of(text.matches("(?s).*[.!?]") ? text : text + ".")
                    .with("actor", actor)
                    .with("deed", deed);
        }
    }

    record Checked(Deed deed, String actor, List<String> facts, Check check) implements News {
        @Override
        public Line tell(Reader reader) {
            return reader.check(actor, deed.words(reader, actor, facts), check).with("deed", deed);
        }
    }

    record Rolled(Deed deed, String actor, List<String> facts, Roll roll, List<Modifier> modifiers) implements News {
        @Override
        public Line tell(Reader reader) {
            return reader.roll(deed.words(reader, actor, facts), roll, modifiers)
                    .with("actor", actor)
                    .with("deed", deed);
        }
    }

    record SpellCast(
            String actor,
            String spell,
            int rank,
            Tradition tradition,
            List<String> targets,
            boolean known,
            boolean subtle)
            implements News {
        @Override
        public Line tell(Reader reader) {
            String on = targets.isEmpty() || targets.equals(List.of(actor)) ? "" : " on " + reader.names(targets);
            if (!known && !reader.sight().gm()) {
                return subtle ? Line.NONE : Line.about(actor, reader.name(actor) + " casts a spell" + on + ".");
            }
            String what = spell + " (" + Jargon.lower(tradition) + ", rank " + rank + ")";
            return Line.about(actor, reader.name(actor) + (subtle ? " subtly" : "") + " casts " + what + on + ".")
                    .with("spell", spell)
                    .with("rank", rank);
        }
    }

    /** A negative amount is damage. A secret roll's total is kept back. */
    record HpChanged(
            String actor,
            int amount,
            int resisted,
            @Nullable String damageType) implements News {
        @Override
        public Line tell(Reader reader) {
            String points = reader.seesRolls() ? Math.abs(amount) + " " : "";
            String less = resisted == 0 || !reader.seesRolls() ? "" : " (" + resisted + " resisted)";
            String what = amount > 0
                    ? " regains " + points + "HP"
                    : " takes " + points + (damageType == null ? "" : damageType + " ") + "damage" + less;
            return Line.about(actor, reader.name(actor) + what + ".");
        }
    }

    record RitualBegan(Ceremony ceremony) implements News {
        @Override
        public Event.Scene scene() {
            return Event.Scene.OPENS;
        }

        @Override
        public Game evolve(Game game) {
            return game.with(ceremony);
        }

        @Override
        public Line tell(Reader reader) {
            Rite rite = ceremony.rite();
            List<String> others = ceremony.circle().secondaries();
            return Line.about(
                    rite.primary(),
                    reader.name(rite.primary()) + " begins " + rite.ritual().name() + " at rank " + rite.rank()
                            + (others.isEmpty() ? "" : ", with " + reader.names(others)) + ".");
        }
    }

    record RitualEnded(String ritual, @Nullable Outcome degree) implements News {
        @Override
        public Event.Scene scene() {
            return Event.Scene.CLOSES;
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(summary());
        }

        public String summary() {
            return degree == null
                    ? ritual + " is aborted, and nothing is spent."
                    : ritual + " ends in " + Jargon.lower(degree) + ".";
        }
    }

    record DcChanged(String check, int dc) implements News {
        @Override
        public Line tell(Reader reader) {
            return Line.of(
                    "The GM changes the DC for " + check + (reader.sight().seesDcs() ? " to " + dc : "") + ".");
        }
    }

    record SpellAdded(Spell spell) implements News {
        @Override
        public Game evolve(Game game) {
            return game.with(game.library().with(spell));
        }

        @Override
        public Line tell(Reader reader) {
            return reader.sight().gm() ? Line.of("The spell " + spell.name() + " is in the library.") : Line.NONE;
        }

        @Override
        public Optional<Keepsake> keepsake() {
            return Optional.of(new Keepsake("spell-" + spell.id(), spell.name(), new AddSpell(spell)));
        }
    }

    record RitualAdded(Ritual ritual) implements News {
        @Override
        public Game evolve(Game game) {
            return game.with(game.library().with(ritual));
        }

        @Override
        public Line tell(Reader reader) {
            return reader.sight().gm() ? Line.of("The ritual " + ritual.name() + " is in the library.") : Line.NONE;
        }

        @Override
        public Optional<Keepsake> keepsake() {
            return Optional.of(new Keepsake("ritual-" + ritual.id(), ritual.name(), new AddRitual(ritual)));
        }
    }
}
