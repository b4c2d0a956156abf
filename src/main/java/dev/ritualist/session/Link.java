package dev.ritualist.session;

/** A socket: the bus address of the gateway that holds it, and its number there. */
public record Link(String gateway, long socket) {}
