package dev.ritualist.rules.world;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Damage from outside the rules that Ritualist runs. */
public record DealDamage<S extends World<S>>(
        String character, int amount, @Nullable String damageType) implements Command<S> {
    @Override
    public Optional<Refusal> check(S game) {
        return Roster.has(game, character)
                .or(() -> Refusal.outside(amount, 1, Pool.MOST, "The damage"))
                .or(() -> Terms.check(damageType, "A damage type"));
    }

    @Override
    public void play(Play<S> play) {
        play.game().damage(play, character, amount, Terms.optional(damageType));
    }

    @Override
    public Choice offer(S game, Sight sight) {
        return Choice.of(this, "Deal damage")
                .withFields(Fields.useful(
                        Fields.character(game),
                        Field.of("amount", "Damage", Field.Kind.NUMBER, 1, Pool.MOST),
                        Fields.term("damageType", "Type, if any", game.lexicon().damageTypes())));
    }
}
