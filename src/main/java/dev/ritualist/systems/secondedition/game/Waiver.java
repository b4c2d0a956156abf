package dev.ritualist.systems.secondedition.game;

/** A ritual's requirements that the GM may waive. */
public enum Waiver {
    KNOWLEDGE,
    RANK,
    PROFICIENCY,
    CASTERS,
    COST
}
