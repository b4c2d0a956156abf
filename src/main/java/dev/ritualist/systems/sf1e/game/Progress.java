package dev.ritualist.systems.sf1e.game;

import dev.ritualist.rules.Share;
import java.util.Map;

/**
 * How far the script has got.
 *
 * @param step counted from 1
 * @param misses the rounds lost to retries of this step
 * @param pauses the rounds just now maintained in a row
 * @param pledges what each character has agreed to give towards this step's price
 */
public record Progress(int step, int misses, int pauses, Map<String, Share> pledges) {
    public static Progress at(int step) {
        return new Progress(step, 0, 0, Map.of());
    }

    public Progress retried() {
        return new Progress(step, misses + 1, 0, pledges);
    }

    public Progress paused() {
        return new Progress(step, misses, pauses + 1, pledges);
    }

    public Progress withPledges(Map<String, Share> pledges) {
        return new Progress(step, misses, pauses, pledges);
    }
}
