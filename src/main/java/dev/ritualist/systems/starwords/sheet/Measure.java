package dev.ritualist.systems.starwords.sheet;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Words;
import java.util.Locale;

/** What play is counted in: Bouts of combat, Rounds of exploration or Turns of travel. */
public enum Measure {
    BOUT(10),
    ROUND(10 * GameTime.MINUTE),
    /** It has no fixed length. */
    TURN(0);

    private final long seconds;

    Measure(long seconds) {
        this.seconds = seconds;
    }

    public long seconds() {
        return seconds;
    }

    public String title() {
        return Words.title(name().toLowerCase(Locale.ROOT));
    }

    /** Such as "3 Bouts". */
    public String count(long number) {
        return Words.count(number, title());
    }
}
