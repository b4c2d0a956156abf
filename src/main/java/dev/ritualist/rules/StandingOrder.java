package dev.ritualist.rules;

/** A policy that a player may leave their character with. Where none of their orders applies, the character passes. */
public record StandingOrder(String name, String label, Policy policy) {}
