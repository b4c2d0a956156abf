package dev.ritualist.systems.sf1e;

import dev.ritualist.rules.Command;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.gm.AddRitual;
import dev.ritualist.systems.sf1e.gm.GrantScript;
import java.util.List;

/** What a sample session has besides its party: a short ritual of our own, to learn the game on. */
final class Sample {
    private static final String RITUAL = """
            Kindle Starlight - Level 3
            Script: Release Power (Mysticism; fire damage, retry), Shape Power (Mysticism; dazed for 1 minute, failure)
            Assistants: any
            Round Length: 1 minute
            Lasts: 1 day
            A spark of starlight hangs where the leader wills it, and lights a hall as if by day.
            """;

    private Sample() {}

    static List<Command<Game>> setUp(Game game) {
        String leader = game.party().keySet().iterator().next();
        return List.of(new AddRitual(RITUAL, null, null), new GrantScript(leader, "kindle-starlight", null, false));
    }
}
