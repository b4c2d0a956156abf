package dev.ritualist.systems.secondedition.spell;

import dev.ritualist.rules.OrEmpty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shape that a morph or polymorph spell gives.
 *
 * @param parts the body parts that a morph changes, or whose morphs a polymorph overrides
 * @param ac a battle form's AC, before the level is added
 */
public record Form(
        @OrEmpty List<String> parts,
        boolean battle,
        @Nullable Integer ac) {}
