package dev.ritualist.table;

import dev.ritualist.dice.Seal;
import dev.ritualist.rules.Settings;
import java.util.List;

/**
 * The session's name, house rules and door. Changing an invite counts up its edition, which outdates the last.
 *
 * @param seals the last two seals on the dice, which cover every throw that is near
 */
public record Setup(
        String name,
        Settings settings,
        boolean locked,
        int playersInvite,
        int spectatorsInvite,
        List<Seal.Mark> seals) {
    static final Setup BARE = new Setup("", Settings.INITIAL, false, 0, 0, List.of());

    public int invite(boolean spectators) {
        return spectators ? spectatorsInvite : playersInvite;
    }

    /** The last throw that is sealed. */
    long sealed() {
        return seals.isEmpty() ? 0 : seals.get(seals.size() - 1).last();
    }

    Setup sealing(Seal.Mark seal, boolean anew) {
        List<Seal.Mark> latest = anew ? List.of(seal) : List.of(seals.get(seals.size() - 1), seal);
        return new Setup(name, settings, locked, playersInvite, spectatorsInvite, latest);
    }

    Setup named(String name) {
        return new Setup(name, settings, locked, playersInvite, spectatorsInvite, seals);
    }

    Setup with(Settings settings) {
        return new Setup(name, settings, locked, playersInvite, spectatorsInvite, seals);
    }

    Setup withLock(boolean locked) {
        return new Setup(name, settings, locked, playersInvite, spectatorsInvite, seals);
    }

    Setup withInvite(boolean spectators, int edition) {
        return spectators
                ? new Setup(name, settings, locked, playersInvite, edition, seals)
                : new Setup(name, settings, locked, edition, spectatorsInvite, seals);
    }
}
