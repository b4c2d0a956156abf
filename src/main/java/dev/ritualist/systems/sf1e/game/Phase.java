package dev.ritualist.systems.sf1e.game;

/** The part of a round that is being played. */
public enum Phase {
    OPEN,
    SALVAGE,
    MARTYR,
    RULING
}
