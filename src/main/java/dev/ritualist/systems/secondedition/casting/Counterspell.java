package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.check.Levels;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Luck;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.Reaction;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.points.Abilities;
import dev.ritualist.systems.secondedition.points.Fatigue;
import dev.ritualist.systems.secondedition.points.Reserves;
import dev.ritualist.systems.secondedition.points.Transfer;
import dev.ritualist.systems.secondedition.reaction.Reactions;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Expends the same spell to counteract one being cast. With Devour Magic, a countered spell can be consumed. */
public record Counterspell(String actor, @Nullable Meal devour) implements Move {
    public enum Meal {
        POINTS,
        HP
    }

    public static boolean isPossible(Game game, String id, Cast theirs) {
        return game.member(id).has(Feat.COUNTERSPELL)
                && Acts.canReact(game, id)
                && (game.scene().openBy(id).isEmpty() || game.member(id).has(Feat.EFFORTLESS_CHANNEL))
                && Health.battleForm(game, game.member(id)).isEmpty()
                && way(game, id, theirs).isPresent();
    }

    public static Counterspell suggested(Game game, String id) {
        return new Counterspell(
                id, Refusal.thrownBy(() -> requireDevour(game, id)).isEmpty() ? Meal.POINTS : null);
    }

    @Override
    public void require(Game game) {
        Reactions.awaiting(game, actor, Reaction.Kind.COUNTER);
        way(game);
        if (devour != null) {
            requireDevour(game, actor);
        }
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Creature who = game.member(actor);
        Cast theirs = Reactions.current(game).cast();
        Way way = way(game);
        Acts.react(play, actor);
        way.spend(play, actor);
        if (way.price() == Way.Price.POINTS) {
            Acts.spent(play, actor, transfer(game, way)::from);
        }

        Cast own = way.cast(who, null, null);
        boolean steady = Gestures.concentrates(play, own, false);
        if (steady && way.price() == Way.Price.POINTS) {
            Fatigue.count(play, own);
        }
        if (steady && Counteracting.beats(play, own, theirs.spell().name(), theirs.rank(), dc(game))) {
            Deed.COUNTERED.tell(play, actor, theirs.spell().name());
            Reactions.shut(play);
            devour(play, theirs.rank());
        } else if (Reactions.answer(play, actor, false)) {
            Reactions.release(play);
        }
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        Way way = way(game);
        return Luck.on(game, Tally.counteract(game, game.member(actor), way.source(), dc(game)))
                .offer(this, label(game), sight)
                .withDetail("reaction · "
                        + (way.price() == Way.Price.POINTS ? transfer(game, way).words() : way.words()))
                .withFields(
                        devour == null
                                ? List.of()
                                : List.of(Fields.one(
                                        "devour",
                                        "Devour it for",
                                        List.of(Meal.values()),
                                        meal -> meal == Meal.HP ? "Hit Points" : "Spell points")));
    }

    private static int dc(Game game) {
        Cast theirs = Reactions.current(game).cast();
        return Tally.spellDc(game, game.member(theirs.caster()), theirs.source());
    }

    private Transfer transfer(Game game, Way way) {
        return Transfer.of(Reserves.payingFor(game, game.member(actor), way.id(), way.source()), way.rank(), Map.of());
    }

    private void devour(Play<Game> play, int rank) {
        if (devour != null) {
            Abilities.use(play, actor, Abilities.Limited.DEVOUR_MAGIC);
            if (devour == Meal.HP) {
                Health.heal(play, actor, rank);
            } else {
                Reserves.feedBloodline(play, actor, Levels.half(rank));
            }
        }
    }

    private static void requireDevour(Game game, String id) {
        Abilities.require(game, game.member(id), CasterClass.SORCERER, Feat.DEVOUR_MAGIC);
        Abilities.requireReady(game, game.member(id), Abilities.Limited.DEVOUR_MAGIC);
    }

    private Way way(Game game) {
        return Require.found(
                way(game, actor, Reactions.current(game).cast()),
                "no-slot",
                game.name(actor) + " no longer has that spell to expend.");
    }

    /** The slot, or the number of points, that is nearest to their spell's rank. */
    private static Optional<Way> way(Game game, String id, Cast theirs) {
        Creature who = game.member(id);
        return Ways.of(game, who, theirs.id()::equals).stream()
                .filter(way -> way.price() == Way.Price.SLOT || way.price() == Way.Price.POINTS)
                .map(way -> {
                    int points = Math.min(
                            theirs.rank(),
                            Math.min(
                                    who.highestRank(),
                                    Transfer.available(Reserves.payingFor(game, who, way.id(), way.source()))));
                    return way.price() == Way.Price.SLOT
                            ? way
                            : new Way(way.source(), way.id(), way.spell(), way.price(), points, points, way.left());
                })
                .filter(Way::isOpen)
                .min(Comparator.comparingInt(way -> Math.abs(way.rank() - theirs.rank())));
    }
}
