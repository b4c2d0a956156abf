package dev.ritualist.systems.sf1e.statblock;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.text.Unreadable;
import dev.ritualist.systems.sf1e.script.Ritual;
import dev.ritualist.systems.sf1e.script.RitualLimits;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A ritual as text, the way that people paste it. */
public final class StatBlock {
    public static final int LONGEST = 20_000;

    private StatBlock() {}

    /**
     * Reads one stat block.
     *
     * @param level the level to use if the text gives none
     * @throws Refused as "unreadable", or as "level-needed" if that is all it lacks
     */
    public static Ritual read(String text, @Nullable Integer level) {
        refuse(Refusal.badText(text, LONGEST, "A stat block"));
        Ritual ritual = new BlockReader(text).read(level);
        refuse(RitualLimits.check(ritual));
        return ritual;
    }

    /** A stat block that reads back as the same ritual. */
    public static String write(Ritual ritual) {
        return new BlockWriter(ritual).write();
    }

    private static void refuse(Optional<Refusal> refusal) {
        Refusal.enforce(refusal.map(reason -> new Refusal(Unreadable.CODE, reason.message())));
    }
}
