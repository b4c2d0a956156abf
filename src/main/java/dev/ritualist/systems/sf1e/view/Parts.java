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
import java.util.ArrayList;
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
        Casting latest = game.latest();
        List<Panel> panels = new ArrayList<>(8);
        panels.addAll(Roster.panels(game));
        panels.add(Panel.bySight(game.backdrop(), Parts::lore));
        panels.add(latest == null ? Panel.NONE : Panel.bySight(new Script(latest.rite(), latest.dcs()), Parts::script));
        panels.add(Panel.part(
                CIRCLE,
                latest == null
                        ? null
                        : new CirclePart(latest.leader(), latest.circle().present())));
        panels.add(Panel.part(RITUAL, latest == null ? null : RitualPart.of(game)));
        return panels;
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
