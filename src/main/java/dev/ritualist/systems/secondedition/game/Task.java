package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.Outcome;
import dev.ritualist.systems.secondedition.check.Skills;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A secondary check. The taker, skill and outcome are there once it is settled.
 *
 * @param skills the choice; with none, any will do
 * @param except the primary check's skill, where it must be another
 */
public record Task(
        List<String> skills,
        @Nullable String except,
        int dc,
        @Nullable String note,
        @Nullable String taker,
        @Nullable String skill,
        @Nullable Outcome outcome,
        boolean waived) {
    public static Task of(List<String> skills, @Nullable String except, int dc, @Nullable String note) {
        return new Task(skills, except, dc, note, null, null, null, false);
    }

    public boolean isOpen() {
        return outcome == null && !waived;
    }

    public Task settled(@Nullable String taker, @Nullable String skill, @Nullable Outcome outcome) {
        return new Task(skills, except, dc, note, taker, skill, outcome, outcome == null);
    }

    public Task against(int dc) {
        return new Task(skills, except, dc, note, taker, skill, outcome, waived);
    }

    public String asks() {
        return Skills.either(skills) + (except == null || !skills.isEmpty() ? "" : " but " + Skills.words(except));
    }
}
