package dev.ritualist.rules.world;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives points back to one pool, or with none named to the game's first. */
public record Heal<S extends World<S>>(
        String character, int amount, @Nullable String pool) implements Command<S> {
    @Override
    public Optional<Refusal> check(S game) {
        return Roster.has(game, character)
                .or(() -> Refusal.outside(amount, 1, Pool.MOST, "The amount"))
                .or(() -> Fields.oneOf(game.lexicon().pools(), pool(game), "The pool"));
    }

    @Override
    public void play(Play<S> play) {
        play.game().heal(play, character, amount, pool(play.game()));
    }

    @Override
    public Choice offer(S game, Sight sight) {
        List<Field.Option> pools = game.lexicon().pools();
        return Choice.of(new Heal<S>(character, amount, pool(game)), "Heal")
                .withFields(Fields.useful(
                        Fields.character(game),
                        Field.of("amount", "Points", Field.Kind.NUMBER, 1, Pool.MOST),
                        Field.of("pool", "Of", Field.Kind.ONE, pools.size() > 1 ? pools : List.of())));
    }

    private String pool(S game) {
        return requireNonNullElse(pool, game.lexicon().pools().get(0).value().toString());
    }
}
