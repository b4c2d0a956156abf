package dev.ritualist.journal;

/**
 * What a token or an invite opens. The session checks the edition, so a change in the session is all it takes to
 * revoke one.
 *
 * @param holder a seat, or one of the two invites
 */
public record Pass(String session, String holder, int edition) {
    public static final String PLAYERS_INVITE = "players invite";
    public static final String SPECTATORS_INVITE = "spectators invite";
}
