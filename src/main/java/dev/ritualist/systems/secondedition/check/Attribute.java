package dev.ritualist.systems.secondedition.check;

public enum Attribute {
    STRENGTH,
    DEXTERITY,
    CONSTITUTION,
    INTELLIGENCE,
    WISDOM,
    CHARISMA
}
