package dev.ritualist.systems.sf1e.view;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Panel;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Dcs;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.game.Rite;
import dev.ritualist.systems.sf1e.spell.Caster;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The game's parts of the view. */
public final class Parts {
    public static final String RITUAL = "ritual";
    public static final String CIRCLE = "circle";
    public static final String SCRIPT = "script";

    private record Script(Rite rite, Dcs dcs) {}

    private Parts() {}

    public static String character(String id) {
        return Roster.part(id);
    }

    /** Most moves change only the ritual's progress, and most rounds only the clock besides. */
    public static List<Panel> of(Game game) {
        Game world = game.withCasting(null).at(0);
        Casting latest = game.latest();
        return List.of(
                Panel.open(game.clock(), Roster::clock),
                Panel.open(game.effects(), Roster::effects),
                Panel.open(game.party(), Roster::characters),
                Panel.bySight(world, Parts::lore),
                latest == null ? Panel.NONE : Panel.bySight(new Script(latest.rite(), latest.dcs()), Parts::script),
                latest == null
                        ? Panel.NONE
                        : Panel.open(
                                latest.circle(),
                                circle -> Map.of(CIRCLE, new CirclePart(circle.leader(), circle.present()))),
                latest == null ? Panel.NONE : Panel.open(RitualPart.of(game), ritual -> Map.of(RITUAL, ritual)));
    }

    private static Map<String, Object> script(Script script, Sight sight) {
        return Map.of(SCRIPT, ScriptPart.of(script.rite, script.dcs, sight));
    }

    private static Map<String, Object> lore(Game game, Sight sight) {
        Map<String, Object> parts = new LinkedHashMap<>();
        for (Library.Entry entry : game.library().entries()) {
            if (sight.gm() || game.partyKnows(entry.id())) {
                parts.put("library/" + entry.id(), entry);
            }
        }
        parts.put("spells", game.spells().all());
        for (String id : game.party().keySet()) {
            List<Caster> casters = Caster.of(game, id, null);
            if (!casters.isEmpty()) {
                parts.put("caster/" + id, Copy.each(casters, caster -> CasterPart.of(caster, sight)));
            }
        }
        if (!game.plans().isEmpty()) {
            parts.put("plans", game.plans());
        }
        return parts;
    }
}
