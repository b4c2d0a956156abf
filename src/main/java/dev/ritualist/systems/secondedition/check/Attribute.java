package dev.ritualist.systems.secondedition.check;

public enum Attribute {
    STRENGTH,
    DEXTERITY,
    CONSTITUTION,
    INTELLIGENCE,
    WISDOM,
    CHARISMA;

    public boolean isMental() {
        return compareTo(INTELLIGENCE) >= 0;
    }
}
