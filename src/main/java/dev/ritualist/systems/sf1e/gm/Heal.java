package dev.ritualist.systems.sf1e.gm;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Options;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.party.Vitals;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives points back to one pool, up to its maximum. Temporary HP do not add up: the larger grant is kept. */
public record Heal(String character, int amount, @Nullable Points pool) implements Command<Game> {
    public enum Points {
        HP,
        STAMINA,
        RESOLVE,
        TEMP_HP
    }

    private static final List<Field.Option> POOLS = List.of(
            new Field.Option(Points.HP, "HP"),
            new Field.Option(Points.STAMINA, "Stamina"),
            new Field.Option(Points.RESOLVE, "Resolve"),
            new Field.Option(Points.TEMP_HP, "Temporary HP"));

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.character(game, character)
                .or(() -> Refusal.outside(amount, 1, Ritualist.MOST_POINTS, "The amount"));
    }

    @Override
    public void play(Play<Game> play) {
        Vitals now = play.game().character(character).vitals();
        Vitals healed = switch (requireNonNullElse(pool, Points.HP)) {
            case HP -> now.withPools(now.tempHp(), now.stamina(), now.hp().regain(amount), now.resolve());
            case STAMINA -> now.withPools(now.tempHp(), now.stamina().regain(amount), now.hp(), now.resolve());
            case RESOLVE -> now.withResolve(now.resolve().regain(amount));
            case TEMP_HP -> now.withPools(Math.max(now.tempHp(), amount), now.stamina(), now.hp(), now.resolve());
        };
        play.happen(new GmEvent.Healed(character, healed));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Heal")
                .withFields(List.of(
                        Options.character(game),
                        Field.of("amount", "Points", Field.Kind.NUMBER, 1, Ritualist.MOST_POINTS),
                        Field.of("pool", "Of", Field.Kind.ONE, POOLS)));
    }
}
