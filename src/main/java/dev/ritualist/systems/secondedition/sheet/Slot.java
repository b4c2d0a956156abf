package dev.ritualist.systems.secondedition.sheet;

/** A spell in a slot of some rank. */
public record Slot(String spell, int rank) {}
