package dev.ritualist.systems.shadowdark.spell;

import org.jspecify.annotations.Nullable;

/** What a spell waits for before it can be cast again: a rest, a penance or both, unless it is lost for good. */
public record Lock(boolean rest, @Nullable Penance penance, boolean forGood) {
    public static final Lock UNTIL_REST = new Lock(true, null, false);
    public static final Lock FOR_GOOD = new Lock(false, null, true);

    /** The price of a priest's critical failure. */
    public static Lock revoked(int tier) {
        return new Lock(true, Penance.guide(tier), false);
    }

    public @Nullable Lock rested() {
        return new Lock(false, penance, forGood).orNone();
    }

    public @Nullable Lock owing(@Nullable Penance penance) {
        return new Lock(rest, penance, forGood).orNone();
    }

    /** Follows "is", such as "lost until a rest". */
    public String words() {
        if (forGood) {
            return "lost for good";
        }
        if (penance == null) {
            return "lost until a rest";
        }
        return rest ? "revoked until both penance and a rest" : "revoked until penance is done";
    }

    @Nullable
    Lock orNone() {
        if (forGood) {
            return FOR_GOOD;
        }
        return rest || penance != null ? this : null;
    }
}
