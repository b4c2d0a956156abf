package dev.ritualist.systems.sf1e.time;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.party.RestKind;
import dev.ritualist.systems.sf1e.party.Vitals;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What time and rest bring. */
public sealed interface TimeEvent extends Event<Game> {
    record Practised(List<String> characters, String ritual, String name, long until) implements TimeEvent {
        @Override
        public Game evolve(Game game) {
            Game next = game;
            for (String character : characters) {
                next = next.changing(character, who -> who.withPractice(Copy.with(who.practice(), ritual, until)));
            }
            return next;
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of("A day's practice of " + name + " gives " + reader.names(characters)
                    + " +1 on its skill checks for the next day.");
        }
    }

    record PracticeLapsed(String character, String ritual) implements TimeEvent {
        @Override
        public Game evolve(Game game) {
            return game.changing(character, who -> who.withPractice(Copy.without(who.practice(), ritual)));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.name(character) + "'s practice wears off.").with("actor", character);
        }
    }

    /** During a ritual, {@code freeSince} is where the part of their absence that this rest has not used begins. */
    record Rested(
            String character,
            RestKind kind,
            Vitals vitals,
            @Nullable Long freeSince) implements TimeEvent {
        @Override
        public Game evolve(Game game) {
            Game next = game.withVitals(character, vitals)
                    .changingMagic(character, magic -> kind == RestKind.NIGHT ? magic.rested() : magic);
            return freeSince == null
                    ? next
                    : next.withCasting(
                            next.casting().withCircle(next.casting().circle().without(character, freeSince)));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.name(character) + " rests for " + GameTime.words(kind.seconds()) + ", and has "
                            + vitals.words() + ".")
                    .with("actor", character);
        }
    }
}
