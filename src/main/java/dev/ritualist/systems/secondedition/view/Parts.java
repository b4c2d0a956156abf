package dev.ritualist.systems.secondedition.view;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Panel;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.secondedition.casting.Ways;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Library;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.LinkedHashMap;
import java.util.List;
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

    public static List<Panel> of(Game game, Shelf shelf, Library starter) {
        List<String> rituals = Copy.where(game.library().rituals().keySet(), game::partyKnowsRitual);
        return List.of(
                Panel.open(game, Parts::party),
                Panel.bySight(game, Parts::scene),
                Panel.bySight(
                        new Lore(game.library(), Ways.knownToParty(game), rituals),
                        (lore, sight) -> lore.parts(sight, shelf, starter)));
    }

    private static Map<String, Object> party(Game game) {
        Map<String, Object> parts = new LinkedHashMap<>();
        parts.put("clock", new GameTime.Clock(game.clock()));
        for (Creature who : game.characters()) {
            parts.put(Roster.part(who.id()), who);
            parts.put(caster(who.id()), CasterPart.of(game, who));
        }
        return parts;
    }

    private static Map<String, Object> scene(Game game, Sight sight) {
        Map<String, Object> parts = new LinkedHashMap<>();
        SceneParts.addTo(parts, game, sight);
        Ceremony ceremony = game.ceremony();
        if (ceremony != null) {
            parts.put("script", ScriptPart.of(game, ceremony, sight));
            parts.put(RITUAL, RitualPart.of(game, ceremony, sight));
        }
        return parts;
    }

    /** The library, and which of its spells and rituals the party knows. */
    private record Lore(Library library, Set<String> spells, List<String> rituals) {
        /** The starter's spells are no secret, and a player needs them to fill in a sheet. */
        Map<String, Object> parts(Sight sight, Shelf shelf, Library starter) {
            Map<String, Object> parts = new LinkedHashMap<>();
            library.spells().forEach((id, spell) -> {
                if (sight.gm()
                        || spells.contains(id)
                        || spell.equals(starter.spells().get(id))) {
                    parts.put(spell(id), shelf.part(id, spell));
                }
            });
            library.rituals().forEach((id, ritual) -> {
                if (sight.gm() || rituals.contains(id)) {
                    parts.put("library/ritual/" + id, shelf.part(id, ritual));
                }
            });
            return parts;
        }
    }
}
