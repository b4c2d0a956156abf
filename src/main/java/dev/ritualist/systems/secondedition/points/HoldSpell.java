package dev.ritualist.systems.secondedition.points;

import dev.ritualist.rules.OrEmpty;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps one's own spell open through this turn. */
public record HoldSpell(
        String actor, @Nullable Integer points, @OrEmpty Map<String, Integer> from) implements Feeding {
    @Override
    public @Nullable String caster() {
        return null;
    }

    @Override
    public String title() {
        return "Hold Spell";
    }
}
