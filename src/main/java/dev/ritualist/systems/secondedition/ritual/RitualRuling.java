package dev.ritualist.systems.secondedition.ritual;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.check.Levels;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.check.Skills;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Circle;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.News;
import dev.ritualist.systems.secondedition.game.Task;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The GM's say over a ritual under way. A {@code check} is a secondary check's index. */
public sealed interface RitualRuling extends Move {
    /** Ends it before the primary roll, so nothing is spent. */
    record AbortRitual() implements RitualRuling {
        @Override
        public void require(Game game) {
            Rituals.current(game);
        }

        @Override
        public void play(Play<Game> play) {
            Rituals.end(play, new Circle.Ending(null, 0, play.game().clock(), Map.of()));
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, "Abort the ritual")
                    .withDetail("Nothing is spent")
                    .withStakes("The ritual ends with no effect.");
        }
    }

    /** Lets it go on without whoever is lost. Checks that nobody is left to take are waived. */
    record CarryOn() implements RitualRuling {
        @Override
        public void require(Game game) {
            Ceremony ceremony = Rituals.in(game, Ceremony.Phase.RULING);
            Require.that(
                    !Rituals.isLost(game, ceremony.rite().primary()),
                    "cannot-act",
                    "It cannot go on without its primary caster.");
        }

        @Override
        public void play(Play<Game> play) {
            Game game = play.game();
            Deed.CARRIED_ON.tell(play, null);
            Rituals.change(
                    play,
                    circle -> circle.troubled(null)
                            .after(circle.day(), game.clock())
                            .withSecondaries(circle.secondaries().stream()
                                    .filter(id -> !Rituals.isLost(game, id))
                                    .toList()));
            Ceremony ceremony = Rituals.current(play.game());
            List<Integer> manned = Checks.suggested(game, ceremony).stream()
                    .map(Checks.Turn::check)
                    .toList();
            IntStream.range(0, ceremony.circle().checks().size())
                    .filter(index -> ceremony.circle().checks().get(index).isOpen() && !manned.contains(index))
                    .forEach(index -> new ChangeCheck(index, null).play(play));
        }

        @Override
        public String label(Game game) {
            return "Let the ritual go on";
        }
    }

    /** With no check, it is the primary's DC. */
    record ChangeDc(@Nullable Integer check, int dc) implements RitualRuling {
        @Override
        public void require(Game game) {
            requireIndex(game, check);
            Require.within(dc, 0, Require.HIGHEST_DC, "A DC");
        }

        @Override
        public void play(Play<Game> play) {
            play.happen(new News.DcChanged(words(play.game(), check), dc));
            Rituals.change(
                    play,
                    circle -> check == null
                            ? circle.against(dc)
                            : circle.with(check, circle.checks().get(check).against(dc)));
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, "Change a DC")
                    .withFields(Fields.useful(
                            field(game, "The primary check"),
                            Field.of("dc", "DC", Field.Kind.NUMBER, 0, Require.HIGHEST_DC)));
        }
    }

    /** Changes a secondary check's skill. With no check it adds one, and with no skill it waives one. */
    record ChangeCheck(@Nullable Integer check, @Nullable String skill) implements RitualRuling {
        @Override
        public void require(Game game) {
            requireIndex(game, check);
            Ceremony ceremony = Rituals.current(game);
            if (skill == null) {
                Require.valid(check != null, "Give the check to waive, or the skill of a new one.");
                return;
            }
            Require.skill(skill);
            List<Task> tasks = ceremony.circle().checks();
            Require.that(
                    check == null || tasks.get(check).outcome() == null,
                    "already-rolled",
                    "That check is already settled.");
            long others = IntStream.range(0, tasks.size())
                    .filter(index ->
                            !Objects.equals(check, index) && tasks.get(index).isOpen())
                    .count();
            Require.that(
                    others < ceremony.free().size(),
                    "too-few-casters",
                    "No secondary caster is left to take that check.");
        }

        @Override
        public void play(Play<Game> play) {
            Ceremony ceremony = Rituals.current(play.game());
            List<Task> tasks = ceremony.circle().checks();
            int index = requireNonNullElse(check, tasks.size());
            if (skill == null) {
                Deed.CHECK_WAIVED.tell(play, null, tasks.get(index).asks());
                Rituals.change(
                        play, circle -> circle.with(index, tasks.get(index).settled(null, null, null)));
            } else {
                int dc = check == null
                        ? Levels.secondaryDc(ceremony.rite().rank())
                        : tasks.get(index).dc();
                Deed.CHECK_ASKED.tell(play, null, Skills.words(skill));
                Rituals.change(play, circle -> circle.with(index, Task.of(List.of(skill), null, dc, null)));
            }
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            List<String> skills = Stream.concat(
                            Skills.STANDARD.stream(),
                            game.characters().stream().flatMap(who -> who.skills().keySet().stream()))
                    .distinct()
                    .toList();
            return Choice.of(this, "Add, change or waive a check")
                    .withFields(Fields.useful(
                            field(game, "A new check"),
                            Fields.optional("skill", "Skill", "None: waive it", skills, Words::title)));
        }
    }

    /** Settles a secondary check, or replaces its result. With no check it settles the whole ritual. */
    record SetResult(@Nullable Integer check, Outcome outcome) implements RitualRuling {
        @Override
        public void require(Game game) {
            requireIndex(game, check);
            Require.that(
                    check != null
                            || game.isCharacter(Rituals.current(game).rite().primary()),
                    "cannot-act",
                    "The primary caster is gone.");
        }

        @Override
        public void play(Play<Game> play) {
            Deed.RESULT_SET.tell(play, null, words(play.game(), check), Jargon.lower(outcome));
            if (check == null) {
                Rituals.conclude(play, outcome);
            } else {
                Task task = Rituals.current(play.game()).circle().checks().get(check);
                Rituals.change(play, circle -> circle.with(check, task.settled(task.taker(), task.skill(), outcome)));
            }
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, "Set a result")
                    .withFields(Fields.useful(
                            field(game, "The primary check"),
                            Fields.one("outcome", "Result", List.of(Outcome.values()), Jargon::title)));
        }
    }

    private static void requireIndex(Game game, @Nullable Integer check) {
        int count = Rituals.current(game).circle().checks().size();
        Require.that(check == null || (check >= 0 && check < count), "not-found", "There is no such secondary check.");
    }

    private static String words(Game game, @Nullable Integer check) {
        return check == null
                ? "the primary check"
                : "the " + Rituals.current(game).circle().checks().get(check).asks() + " check";
    }

    private static Field field(Game game, String none) {
        List<Task> tasks = Rituals.current(game).circle().checks();
        return Fields.optional(
                "check",
                "Check",
                none,
                IntStream.range(0, tasks.size()).boxed().toList(),
                index -> tasks.get(index).asks());
    }
}
