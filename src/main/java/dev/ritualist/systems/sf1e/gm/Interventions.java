package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Offer;
import dev.ritualist.systems.sf1e.party.Harm;
import dev.ritualist.systems.sf1e.party.Vitals;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.systems.sf1e.round.Misses;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the GM's common tools do in this game. */
public final class Interventions {
    private Interventions() {}

    /** Resistance applies. */
    public static void damage(Play<Game> play, String character, int amount, @Nullable String type) {
        int damage = play.game().character(character).afterResistance(amount, type);
        deal(play, new Harm(character, damage, type, List.of(), null));
    }

    public static void afflict(Play<Game> play, String character, Condition condition) {
        deal(play, new Harm(character, 0, null, List.of(condition), null));
    }

    /** Temporary HP do not add up: the larger grant is kept. */
    public static void heal(Play<Game> play, String character, int amount, String pool) {
        Vitals now = play.game().character(character).vitals();
        Vitals healed = switch (pool) {
            case "stamina" -> now.withPools(now.tempHp(), now.stamina().regain(amount), now.hp(), now.resolve());
            case "resolve" -> now.withResolve(now.resolve().regain(amount));
            case "tempHp" -> now.withPools(Math.max(now.tempHp(), amount), now.stamina(), now.hp(), now.resolve());
            default -> now.withPools(now.tempHp(), now.stamina(), now.hp().regain(amount), now.resolve());
        };
        play.happen(new GmEvent.Healed(character, healed));
    }

    /** Why the ritual under way hangs on a character. */
    public static Optional<Refusal> neededInRitual(Game game, String character) {
        Wound wound = game.round().wound();
        Offer offer = game.round().offer();
        boolean midStep = (wound != null && wound.victim().equals(character))
                || (offer != null && offer.actor().equals(character));
        return Refusal.unless(
                        !character.equals(game.casting().leader()),
                        "ritual-under-way",
                        () -> game.name(character) + " leads the ritual under way, which must end first.")
                .or(() -> Refusal.unless(
                        !midStep, "wrong-phase", () -> game.name(character) + "'s step must be settled first."));
    }

    private static void deal(Play<Game> play, Harm harm) {
        Game game = play.game();
        play.happen(new GmEvent.HarmDealt(
                Wound.of(harm, game.character(harm.victim()).vitals()), game.clock()));
        Misses.settle(play);
    }
}
