package dev.ritualist.journal;

/**
 * The terms of a session that a guest opened, with no host key.
 *
 * @param guest stands for their address
 * @param mostBytes how much of the journal it may fill
 */
public record Lease(String guest, long expiresAt, long mostBytes) {}
