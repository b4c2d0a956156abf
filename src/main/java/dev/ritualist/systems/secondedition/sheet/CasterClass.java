package dev.ritualist.systems.secondedition.sheet;

import dev.ritualist.systems.secondedition.check.Attribute;

/** The classes whose slots or spell points Ritualist can work out. */
public enum CasterClass {
    CLERIC(3, Attribute.WISDOM),
    MYSTIC(4, Attribute.WISDOM),
    SORCERER(4, Attribute.CHARISMA),
    WITCHWARPER(4, Attribute.CHARISMA),
    WIZARD(3, Attribute.INTELLIGENCE),
    /** Its slots come from feats, so the sheet lists them. */
    ARCHETYPE(0, Attribute.CHARISMA);

    private final int slotsPerRank;
    private final Attribute attribute;

    CasterClass(int slotsPerRank, Attribute attribute) {
        this.slotsPerRank = slotsPerRank;
        this.attribute = attribute;
    }

    public int slotsPerRank() {
        return slotsPerRank;
    }

    public Attribute attribute() {
        return attribute;
    }
}
