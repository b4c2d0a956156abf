package dev.ritualist.systems.sf1e.view;

import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.spell.Caster;
import java.util.List;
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
        parts.put("spells", game.spells().all());
        for (String id : game.party().keySet()) {
            List<Caster> casters = Caster.of(game, id, null);
            if (!casters.isEmpty()) {
                parts.put(
                        "caster/" + id,
                        casters.stream()
                                .map(caster -> CasterPart.of(caster, sight))
                                .toList());
            }
        }
        if (!game.plans().isEmpty()) {
            parts.put("plans", game.plans());
        }
        if (game.latest() != null) {
            parts.put(
                    SCRIPT, ScriptPart.of(game.casting().rite(), game.casting().dcs(), sight));
            parts.put(RITUAL, RitualPart.of(game));
        }
        return parts;
    }
}
