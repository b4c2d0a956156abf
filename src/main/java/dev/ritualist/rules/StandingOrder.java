package dev.ritualist.rules;

/** A policy that a player may leave their character with. Where no order applies, an absent player passes. */
public record StandingOrder(String name, String label, Policy policy) {}
