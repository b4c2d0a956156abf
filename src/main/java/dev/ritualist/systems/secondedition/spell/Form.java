package dev.ritualist.systems.secondedition.spell;

import dev.ritualist.rules.OrEmpty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shape that a morph or polymorph spell gives.
 *
 * @param parts the body parts that a morph changes, or whose morphs a polymorph overrides
 * @param ac a battle form's AC, before the level is added
 * @param attack its Strikes' attack modifier; with none, they are trained and use Strength
 */
public record Form(
        @OrEmpty List<String> parts,
        boolean battle,
        @Nullable Integer ac,
        @Nullable Integer attack,
        @OrEmpty List<Attack> strikes) {
    /** An {@code agile} one has a smaller multiple attack penalty. */
    public record Attack(
            String name, String formula, @Nullable String type, boolean agile) {
        public Damage damage() {
            return new Damage(formula, type, null, false);
        }

        /** Such as "Jaws, 2d8+1 piercing damage". */
        public String words() {
            return name + (agile ? " (agile), " : ", ") + damage().words(formula);
        }
    }
}
