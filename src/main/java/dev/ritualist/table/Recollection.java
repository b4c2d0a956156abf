package dev.ritualist.table;

/** An earlier change, and the table just after it. */
public record Recollection(Change change, Table table) {}
