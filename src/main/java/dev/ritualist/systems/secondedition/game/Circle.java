package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Share;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a ritual is going.
 *
 * @param day how many days are done
 * @param workedAt when the last of them ended
 * @param dc the primary check's
 */
public record Circle(
        List<String> secondaries,
        int day,
        long workedAt,
        List<Task> checks,
        int dc,
        Map<String, Share> pledges,
        @Nullable Trouble trouble,
        @Nullable Ending ending) {
    /** What the GM must rule on: a caster who is lost or has missed a day, or a day that everyone has missed. */
    public record Trouble(@Nullable String caster, boolean lost) {
        public String words() {
            return caster == null
                    ? "A day has gone by with no casting."
                    : caster + (lost ? " cannot go on." : " has missed a day.");
        }
    }

    /** With no degree, the ritual was aborted. */
    public record Ending(@Nullable Outcome degree, int saveDc, long at, Map<String, Share> paid) {}

    public Circle withSecondaries(List<String> secondaries) {
        return new Circle(secondaries, day, workedAt, checks, dc, pledges, trouble, ending);
    }

    public Circle after(int day, long workedAt) {
        return new Circle(secondaries, day, workedAt, checks, dc, pledges, trouble, ending);
    }

    /** Replaces a check, or with the next index adds one. */
    public Circle with(int index, Task task) {
        List<Task> changed = new ArrayList<>(index == checks.size() ? Copy.with(checks, task) : checks);
        changed.set(index, task);
        return new Circle(secondaries, day, workedAt, List.copyOf(changed), dc, pledges, trouble, ending);
    }

    public Circle against(int dc) {
        return new Circle(secondaries, day, workedAt, checks, dc, pledges, trouble, ending);
    }

    public Circle withPledges(Map<String, Share> pledges) {
        return new Circle(secondaries, day, workedAt, checks, dc, pledges, trouble, ending);
    }

    public Circle troubled(@Nullable Trouble trouble) {
        return new Circle(secondaries, day, workedAt, checks, dc, pledges, trouble, ending);
    }

    public Circle ended(Ending ending) {
        return new Circle(secondaries, day, workedAt, checks, dc, Map.of(), null, ending);
    }
}
