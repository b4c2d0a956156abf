package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Keepsake;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Dcs;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Waiver;
import dev.ritualist.systems.sf1e.party.Knowledge;
import dev.ritualist.systems.sf1e.party.Vitals;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.systems.sf1e.script.Ritual;
import java.util.List;
import java.util.Optional;

/** The GM's word. */
public sealed interface GmEvent extends Event<Game> {
    record HarmDealt(Wound wound, long clock) implements GmEvent {
        @Override
        public Game evolve(Game game) {
            return game.wounded(wound);
        }

        @Override
        public Line tell(Reader reader) {
            String massive = wound.drops() && wound.isMassive() ? " It is massive damage." : "";
            return Line.of("By the GM's word, " + reader.name(wound.victim()) + " takes " + wound.words(clock, true)
                            + "." + massive)
                    .with("actor", wound.victim());
        }
    }

    record Healed(String character, Vitals vitals) implements GmEvent {
        @Override
        public Game evolve(Game game) {
            return game.withVitals(character, vitals);
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of("The GM heals " + reader.name(character) + ", who has " + vitals.words() + ".")
                    .with("actor", character);
        }
    }

    record DcChanged(Dcs.Kind of, int dc) implements GmEvent {
        @Override
        public Game evolve(Game game) {
            return game.withCasting(game.casting().withDcs(game.casting().dcs().with(of, dc)));
        }

        @Override
        public Line tell(Reader reader) {
            return reader.sight().seesDcs()
                    ? Line.of("The GM sets the " + of.words() + " DC to " + dc + ".")
                    : Line.of("The GM changes how hard the ritual is.");
        }
    }

    /** The line names no ritual, since the players may not know of it. */
    record RequirementWaived(String ritual, Waiver requirement, boolean waived) implements GmEvent {
        @Override
        public Game evolve(Game game) {
            List<Waiver> others = Copy.without(game.library().waived(ritual), requirement);
            return game.withLibrary(game.library().waiving(ritual, waived ? Copy.with(others, requirement) : others));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of("The GM " + (waived ? "waives" : "restores") + " the need for " + requirement.words() + ".");
        }
    }

    record StepSettled(String title, boolean success) implements GmEvent {
        @Override
        public Game evolve(Game game) {
            return game;
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(
                    "The GM rules that " + title + " is " + Outcome.of(success).words() + ".");
        }
    }

    record CreditsGiven(String character, long amount, long credits) implements GmEvent {
        @Override
        public Game evolve(Game game) {
            return game.changing(character, who -> who.withCredits(credits));
        }

        @Override
        public Line tell(Reader reader) {
            String sum = Words.count(Math.abs(amount), "credit");
            return Line.of("The GM " + (amount < 0 ? "takes " + sum + " from " : "gives " + sum + " to ")
                            + reader.name(character) + ".")
                    .with("actor", character);
        }
    }

    record ScriptChangedHands(String character, String ritual, String name, Knowledge knowledge) implements GmEvent {
        @Override
        public Game evolve(Game game) {
            return game.changing(character, who -> who.withKnowledge(ritual, knowledge));
        }

        @Override
        public Line tell(Reader reader) {
            String news = knowledge.script() == null
                    ? " loses the script of " + name
                    : " now holds the script of " + name + " at level " + knowledge.script();
            return Line.of(reader.name(character) + news + ".").with("actor", character);
        }
    }

    record RitualAdded(Ritual ritual) implements GmEvent {
        @Override
        public Game evolve(Game game) {
            return game.withLibrary(game.library().with(ritual));
        }

        @Override
        public Line tell(Reader reader) {
            return reader.sight().gm()
                    ? Line.of(ritual.name() + " is in the library.").with("ritual", ritual.id())
                    : Line.NONE;
        }

        @Override
        public Optional<Keepsake> keepsake() {
            return Optional.of(new Keepsake(ritual.id(), ritual.name(), new AddRitual(null, null, ritual)));
        }
    }
}
