package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.systems.secondedition.spell.Ritual;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when a ritual begins.
 *
 * @param skill the primary check's
 * @param level the target's, where the cost depends on it
 * @param carried each caster's modifiers at the start, since only those that last throughout count
 */
public record Rite(
        Ritual ritual,
        int rank,
        String primary,
        String skill,
        @Nullable Integer level,
        long price,
        long began,
        Map<String, List<Bonus>> carried) {
    public int days() {
        return (int) ((ritual.seconds() + GameTime.DAY - 1) / GameTime.DAY);
    }
}
