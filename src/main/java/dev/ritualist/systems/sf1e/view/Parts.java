package dev.ritualist.systems.sf1e.view;

import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Library;
import java.util.Map;

/** The game's parts of the view. */
public final class Parts {
    public static final String RITUAL = "ritual";
    public static final String SCRIPT = "script";

    private Parts() {}

    public static String character(String id) {
        return Roster.part(id);
    }

    public static Map<String, Object> of(Game game, Sight sight) {
        Map<String, Object> parts = Roster.parts(game);
        for (Library.Entry entry : game.library().entries()) {
            if (sight.gm() || game.partyKnows(entry.id())) {
                parts.put("library/" + entry.id(), entry);
            }
        }
        if (game.latest() != null) {
            parts.put(
                    SCRIPT, ScriptPart.of(game.casting().rite(), game.casting().dcs(), sight));
            parts.put(RITUAL, RitualPart.of(game));
        }
        return parts;
    }
}
