package dev.ritualist.systems.sf1e;

import dev.ritualist.rules.Command;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.gm.AddRitual;
import dev.ritualist.systems.sf1e.gm.GrantScript;
import dev.ritualist.systems.sf1e.script.Ritual;
import dev.ritualist.systems.sf1e.statblock.StatBlock;
import java.util.ArrayList;
import java.util.List;

/** What a sample session has besides its party: three short rituals of our own, to learn the game on. */
final class Sample {
    private static final List<String> RITUALS = List.of("""
            Kindle Starlight - Level 3
            Script: Release Power (Mysticism; fire damage, retry), Shape Power (Mysticism; dazed for 1 minute, failure)
            Assistants: any
            Round Length: 1 minute
            Lasts: 1 day
            A spark of starlight hangs where the leader wills it, and lights a hall as if by day.
            """, """
            Mend the Hull - Level 3
            Script: Shape Power (Engineering or Mysticism; electricity damage, retry), Invoke Entity (Will; fatigued)
            Assistants: any
            Round Length: 10 minutes
            Torn plating flows like wax, and closes one breach no wider than a door.
            """, """
            Sound the Void - Level 3
            Script: Gather Power (Mysticism; cold damage, retry), Open the Way (Will; shaken for 1 hour, failure)
            Assistants: any
            Round Length: 10 minutes
            A note rings out through empty space, and its echo gives the bearing of the nearest living world.
            """);

    private static final int HOLDERS = 3;

    private Sample() {}

    static List<Command<Game>> setUp(Game game) {
        List<Command<Game>> commands = new ArrayList<>();
        for (String text : RITUALS) {
            Ritual ritual = StatBlock.read(text, null);
            commands.add(new AddRitual(null, null, ritual));
            game.party().keySet().stream()
                    .limit(HOLDERS)
                    .forEach(id -> commands.add(new GrantScript(id, ritual.id(), null, false)));
        }
        return commands;
    }
}
