package dev.ritualist.table;

import dev.ritualist.rules.Settings;

/** The session's name, house rules and door. Changing an invite counts up its edition, which outdates the last. */
public record Setup(String name, Settings settings, boolean locked, int playersInvite, int spectatorsInvite) {
    static final Setup BARE = new Setup("", Settings.INITIAL, false, 0, 0);

    public int invite(boolean spectators) {
        return spectators ? spectatorsInvite : playersInvite;
    }

    Setup named(String name) {
        return new Setup(name, settings, locked, playersInvite, spectatorsInvite);
    }

    Setup with(Settings settings) {
        return new Setup(name, settings, locked, playersInvite, spectatorsInvite);
    }

    Setup withLock(boolean locked) {
        return new Setup(name, settings, locked, playersInvite, spectatorsInvite);
    }

    Setup withInvite(boolean spectators, int edition) {
        return spectators
                ? new Setup(name, settings, locked, playersInvite, edition)
                : new Setup(name, settings, locked, edition, spectatorsInvite);
    }
}
