package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Sight;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A move whose cost, odds or fields depend on what is filled in, so that a form can show them as it changes. */
public interface Quoted extends Move {
    /** A preview's {@code detail}. */
    record Quote(@Nullable String cost, @Nullable Double chance) {}

    @Override
    default Preview preview(Game game, Sight sight) {
        if ((actor() == null && !sight.gm()) || !isLegal(game)) {
            return Preview.NOTHING;
        }
        Choice choice = offer(game, sight);
        return new Preview(List.of(), choice.fields(), new Quote(choice.detail(), choice.chance()));
    }
}
