package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Options;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.party.Harm;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.party.Terms;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.systems.sf1e.round.Misses;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Damage from outside the script. Resistance applies. */
public record DealDamage(
        String character, int amount, @Nullable String damageType) implements Command<Game> {
    private static final List<String> TYPES =
            List.of("acid", "cold", "electricity", "fire", "sonic", "bludgeoning", "piercing", "slashing");

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.character(game, character)
                .or(() -> Refusal.outside(amount, 1, Ritualist.MOST_POINTS, "The damage"))
                .or(() -> Terms.check(damageType, "A damage type"));
    }

    @Override
    public void play(Play<Game> play) {
        Ritualist who = play.game().character(character);
        String type = Terms.optional(damageType);
        Harm harm = new Harm(character, who.afterResistance(amount, type), type, List.of(), null);
        play.happen(
                new GmEvent.HarmDealt(Wound.of(harm, who.vitals()), play.game().clock()));
        Misses.settle(play);
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Deal damage")
                .withFields(List.of(
                        Options.character(game),
                        Field.of("amount", "Damage", Field.Kind.NUMBER, 1, Ritualist.MOST_POINTS),
                        Field.of("damageType", "Type, if any", Field.Kind.TEXT, Options.of(TYPES, Words::title))));
    }
}
