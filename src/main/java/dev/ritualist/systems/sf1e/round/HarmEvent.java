package dev.ritualist.systems.sf1e.round;

import dev.ritualist.dice.Roll;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Toll;
import dev.ritualist.systems.sf1e.party.Vitals;
import dev.ritualist.systems.sf1e.party.Wound;
import java.util.List;

/** What a missed roll does. */
public sealed interface HarmEvent extends Event<Game> {
    record DamageRolled(Roll roll) implements HarmEvent {
        @Override
        public Game evolve(Game game) {
            return game;
        }

        @Override
        public Line tell(Reader reader) {
            return reader.roll("The ritual lashes out", roll, List.of());
        }
    }

    record Harmed(Wound wound, int resisted, long clock) implements HarmEvent {
        @Override
        public Game evolve(Game game) {
            Game next = game.wounded(wound);
            return next.withRound(next.round().withWound(wound));
        }

        @Override
        public Line tell(Reader reader) {
            String resists = resisted == 0 ? "" : " resists " + (reader.seesRolls() ? resisted : "some") + " and";
            return Line.of(reader.name(wound.victim()) + resists + " takes " + wound.words(clock, reader.seesRolls())
                            + ".")
                    .with("actor", wound.victim());
        }
    }

    /** The wound is lifted from its victim, by a martyr or by the GM. */
    record Spared(String character, Vitals vitals) implements HarmEvent {
        @Override
        public Game evolve(Game game) {
            return game.withVitals(character, vitals).withRound(game.round().withWound(null));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.name(character) + " is spared.").with("actor", character);
        }
    }

    record Martyred(Wound wound, long clock) implements HarmEvent {
        @Override
        public Game evolve(Game game) {
            Game next = game.wounded(wound).recording(ledger -> ledger.claiming(Phase.MARTYR, wound.victim()));
            return next.withRound(next.round().spentBy(wound.victim()).withWound(wound));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.name(wound.victim()) + " steps in as a martyr, and takes " + wound.words(clock, true)
                            + ".")
                    .with("actor", wound.victim());
        }
    }

    /** What can no longer be moved or taken back, with anything in it that the GM must see to. */
    record TollTaken(String character, Toll toll) implements HarmEvent {
        @Override
        public Game evolve(Game game) {
            return game.recording(ledger -> ledger.charging(character, toll));
        }

        @Override
        public Line tell(Reader reader) {
            List<String> flags = toll.forTheGm(reader.name(character));
            return flags.isEmpty()
                    ? Line.NONE
                    : Line.of("For the GM: " + String.join(" ", flags)).with("actor", character);
        }
    }
}
