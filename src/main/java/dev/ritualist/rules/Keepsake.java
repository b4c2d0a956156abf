package dev.ritualist.rules;

/** Something a GM wrote, such as a ritual, with the command that adds it to any session of its system. */
public record Keepsake(String id, String name, Action command) {}
