package dev.ritualist.rules;

/** A policy that a player may leave their character with, such as "Harmonize every round". */
public record StandingOrder(String name, String label, Policy policy) {}
