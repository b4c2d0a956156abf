package dev.ritualist.systems.secondedition.view;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.secondedition.casting.Ways;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Library;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The game's parts of the view. */
public final class Parts {
    public static final String ENCOUNTER = "encounter";
    public static final String RITUAL = "ritual";

    private Parts() {}

    public static String caster(String id) {
        return "caster/" + id;
    }

    public static String target(String id) {
        return "target/" + id;
    }

    public static String manifestation(String id) {
        return "manifestation/" + id;
    }

    public static String spell(String id) {
        return "library/spell/" + id;
    }

    /** The starter's spells are no secret, and a player needs them to fill in a sheet. */
    public static Map<String, Object> of(Game game, Sight sight, Shelf shelf, Library starter) {
        Map<String, Object> parts = new LinkedHashMap<>();
        parts.put("clock", new GameTime.Clock(game.clock()));
        Set<String> known = Ways.knownToParty(game);
        for (Creature who : game.characters()) {
            parts.put(Roster.part(who.id()), who);
            parts.put(caster(who.id()), CasterPart.of(game, who));
        }
        SceneParts.addTo(parts, game, sight);
        game.library().spells().forEach((id, spell) -> {
            if (sight.gm()
                    || known.contains(id)
                    || spell.equals(starter.spells().get(id))) {
                parts.put(spell(id), shelf.part(id, spell));
            }
        });
        game.library().rituals().forEach((id, ritual) -> {
            if (sight.gm() || game.partyKnowsRitual(id)) {
                parts.put("library/ritual/" + id, shelf.part(id, ritual));
            }
        });
        Ceremony ceremony = game.ceremony();
        if (ceremony != null) {
            parts.put("script", ScriptPart.of(game, ceremony, sight));
            parts.put(RITUAL, RitualPart.of(game, ceremony, sight));
        }
        return parts;
    }
}
