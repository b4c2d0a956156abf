package dev.ritualist.systems.secondedition.sheet;

import dev.ritualist.rules.OrEmpty;
import dev.ritualist.systems.secondedition.check.Attribute;

/** Attribute modifiers. */
public record Attributes(
        @OrEmpty int strength,
        @OrEmpty int dexterity,
        @OrEmpty int constitution,
        @OrEmpty int intelligence,
        @OrEmpty int wisdom,
        @OrEmpty int charisma) {
    public static final Attributes NONE = new Attributes(0, 0, 0, 0, 0, 0);

    public int of(Attribute attribute) {
        return switch (attribute) {
            case STRENGTH -> strength;
            case DEXTERITY -> dexterity;
            case CONSTITUTION -> constitution;
            case INTELLIGENCE -> intelligence;
            case WISDOM -> wisdom;
            case CHARISMA -> charisma;
        };
    }

    public int bestMental() {
        return Math.max(intelligence, Math.max(wisdom, charisma));
    }
}
