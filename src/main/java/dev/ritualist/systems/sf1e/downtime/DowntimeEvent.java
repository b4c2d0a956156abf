package dev.ritualist.systems.sf1e.downtime;

import dev.ritualist.rules.Check;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Pursuit;
import dev.ritualist.systems.sf1e.party.Knowledge;
import java.util.List;
import java.util.Map;

/** What is planned for downtime, and what comes of it. */
public sealed interface DowntimeEvent extends Event<Game> {

    record Planned(String character, Pursuit pursuit) implements DowntimeEvent {
        @Override
        public Game evolve(Game game) {
            return game.withPlans(Copy.with(game.plans(), character, pursuit));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(character, reader.name(character) + " plans to " + pursuit.words() + ".");
        }
    }

    record PlanWithdrawn(String character) implements DowntimeEvent {
        @Override
        public Game evolve(Game game) {
            return game.withPlans(Copy.without(game.plans(), character));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(character, reader.name(character) + " withdraws their plan.");
        }
    }

    record PlanFellThrough(String character, String words) implements DowntimeEvent {
        @Override
        public Game evolve(Game game) {
            return game;
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(character, reader.name(character) + " can no longer " + words + ", and spends nothing.");
        }
    }

    record DowntimeSpent(List<String> characters, long seconds) implements DowntimeEvent {
        @Override
        public Game evolve(Game game) {
            return game.withPlans(Map.of());
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.names(characters) + (characters.size() == 1 ? " spends " : " spend ")
                    + GameTime.words(seconds) + " of downtime.");
        }
    }

    /** {@code deed} is such as "studies Gate at level 6". */
    record Studied(String character, String deed, Check check) implements DowntimeEvent {
        @Override
        public Game evolve(Game game) {
            return game;
        }

        @Override
        public Line tell(Reader reader) {
            return reader.check(character, reader.name(character) + " " + deed, check);
        }
    }

    record RitualLearned(List<String> characters, Lesson lesson) implements DowntimeEvent {
        @Override
        public Game evolve(Game game) {
            Game next = game;
            for (String character : characters) {
                next = next.changing(
                        character,
                        who -> who.withKnowledge(
                                lesson.ritual(),
                                new Knowledge(who.knowledge(lesson.ritual()).script(), lesson.level())));
            }
            return next;
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.names(characters) + (characters.size() == 1 ? " has" : " have") + " learned "
                    + lesson.words() + ".");
        }
    }
}
