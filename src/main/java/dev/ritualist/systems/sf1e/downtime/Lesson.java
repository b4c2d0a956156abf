package dev.ritualist.systems.sf1e.downtime;

import dev.ritualist.rules.Check;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.sf1e.game.Game;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A ritual at the level at which it is studied or taught. */
public record Lesson(String ritual, String name, int level) {

    static Lesson of(Game game, String ritual, int level) {
        return new Lesson(ritual, game.library().find(ritual).orElseThrow().name(), level);
    }

    /** A ritual's levels up to one that somebody holds, the highest first. */
    static List<Integer> levels(Game game, String ritual, @Nullable Integer held) {
        List<Integer> levels = new ArrayList<>();
        if (held != null) {
            game.library()
                    .find(ritual)
                    .ifPresent(entry -> levels.addAll(Copy.where(entry.levels(), level -> level <= held)));
            Collections.reverse(levels);
        }
        return levels;
    }

    /** It has no options where there is nothing to choose. */
    static Field field(List<Integer> levels) {
        return Fields.one("level", "Level", levels.size() > 1 ? levels : List.of(), level -> "Level " + level);
    }

    String words() {
        return name + " at level " + level;
    }

    /** One character rolls, and all the learners gain this level and those below it, or none do. */
    void give(Play<Game> play, String roller, String verb, List<String> learners) {
        Check check = Downtime.study(play.game(), roller, level).roll(play);
        play.happen(new DowntimeEvent.Studied(roller, verb + " " + words(), check));
        if (check.passed()) {
            play.happen(new DowntimeEvent.RitualLearned(learners, this));
        }
    }
}
