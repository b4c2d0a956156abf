package dev.ritualist.systems.sf1e.spell;

import dev.ritualist.rules.Command;
import dev.ritualist.systems.sf1e.game.Game;
import java.util.ArrayList;
import java.util.List;

/** A caster's moves: one for each thing that they can do, whatever the number of their spells. */
public final class SpellMenu {
    private SpellMenu() {}

    public static List<Command<Game>> of(Game game, String id) {
        List<Caster> casters = Caster.of(game, id, null);
        if (casters.isEmpty()) {
            return List.of();
        }
        List<Command<Game>> moves = new ArrayList<>();
        CastSpell.suggested(game, casters).ifPresent(moves::add);
        for (Caster caster : casters) {
            if (caster.prepares()) {
                moves.add(new PrepareSpells(id, null, caster.castingClass()));
                AddToSpellbook.suggested(game, caster).ifPresent(moves::add);
            }
        }
        return moves;
    }
}
