package dev.ritualist.systems.secondedition.spell;

import org.jspecify.annotations.Nullable;

/**
 * One part of a spell's damage or healing.
 *
 * @param formula such as "2d6", "1d4+1" or "8"
 * @param heals whom it heals; it harms anyone else, unless it heals anyone
 */
public record Damage(
        String formula, @Nullable String type, @Nullable Heals heals, boolean addsAttribute) {
    public enum Heals {
        ANYONE,
        LIVING,
        UNDEAD
    }

    /** Such as "2d6 fire" or "1d8 healing". */
    public String words(String amount) {
        return amount + (addsAttribute ? " + attribute " : " ") + purpose();
    }

    /** Such as "fire damage". */
    public String purpose() {
        return harms(false) ? (type == null ? "" : type + " ") + "damage" : "healing";
    }

    public boolean harms(boolean undead) {
        return heals == null || heals == (undead ? Heals.LIVING : Heals.UNDEAD);
    }
}
