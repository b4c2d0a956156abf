package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Sight;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A move whose cost depends on its fields, so that a form can show the cost as they change. */
public interface Quoted extends Move {
    /** A preview's {@code detail}. */
    record Quote(@Nullable String cost) {}

    @Override
    default Preview preview(Game game, Sight sight) {
        return isLegal(game)
                ? new Preview(List.of(), null, new Quote(offer(game, sight).detail()))
                : Preview.NOTHING;
    }
}
