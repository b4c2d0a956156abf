package dev.ritualist.systems.secondedition.points;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.casting.OpenSpells;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.OpenSpell;
import dev.ritualist.systems.secondedition.game.Quoted;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An action that adds points to an open spell: the actor's own, which it also holds, or a willing ally's. Each can
 * move points from reserves as well as adding its own.
 */
public sealed interface Feeding extends Quoted permits HoldSpell, AidSpell, ChannelBond, Chant, ObjectChannel {
    @Override
    String actor();

    /** Whose spell, if it is an ally's. */
    @Nullable
    String caster();

    @Nullable
    Integer points();

    Map<String, Integer> from();

    /** Its name in the rules. */
    String title();

    default int actions(Game game) {
        return 1;
    }

    /** The points that it adds by itself. */
    default int free(Game game) {
        return 0;
    }

    default void requireAbility(Game game, Creature who) {}

    default void afterwards(Play<Game> play) {}

    default List<Field> ownFields(Game game) {
        return List.of();
    }

    /** The most that this character could now move from their reserves into that spell. */
    static int most(Game game, Creature who, OpenSpell open) {
        return Math.max(0, Math.min(room(who, open), Transfer.available(reserves(game, who, open))));
    }

    private static int room(Creature who, OpenSpell open) {
        return who.highestRank() - (who.id().equals(open.cast().caster()) ? open.own() : open.points());
    }

    private static boolean sharesTradition(Creature who, OpenSpell open) {
        return who.casting().stream()
                .anyMatch(source -> source.tradition() == open.cast().source().tradition());
    }

    /** Adds points, of which an ally's stop at the ally's own limit. */
    static OpenSpell add(Play<Game> play, Creature by, String caster, int drawn, int free) {
        OpenSpell open = OpenSpells.existing(play.game(), caster);
        int fitting =
                by.id().equals(caster) ? free : Math.max(0, Math.min(free, by.highestRank() - open.points() - drawn));
        OpenSpell fed = open.fed(by.id(), drawn, fitting);
        play.happen(new Ledger.OpenSpellSet(caster, fed));
        return fed;
    }

    private static List<Reserves.Reserve> reserves(Game game, Creature who, OpenSpell open) {
        return Reserves.payingFor(game, who, open.cast().id(), open.cast().source());
    }

    default OpenSpell spell(Game game) {
        return OpenSpells.existing(game, requireNonNullElse(caster(), actor()));
    }

    @Override
    default void require(Game game) {
        OpenSpell open = spell(game);
        Require.that(!open.isLong(), "not-now", "A long cast takes no more points.");
        Creature who = Acts.mayAct(game, actor(), actions(game));
        requireAbility(game, who);
        int drawn = transfer(game).total();
        if (actor().equals(open.cast().caster())) {
            Transfer.requireWithinLimit(who, open.own() + drawn);
            return;
        }
        Creature ally = game.member(open.cast().caster());
        Require.that(
                !open.apart().contains(actor()), "out-of-reach", who.name() + " is not within 5 feet of that spell.");
        Require.that(!ally.unwilling(), "unwilling", ally.name() + " is not willing.");
        Require.that(
                sharesTradition(who, open),
                "no-access",
                who.name() + " cannot cast " + Jargon.lower(open.cast().source().tradition()) + " spells.");
        Require.that(
                open.points() + Math.max(1, drawn) <= who.highestRank(),
                "too-many-points",
                who.name() + " can aid a spell only until it holds " + Words.count(who.highestRank(), "point") + ".");
        Require.that(drawn + free(game) > 0, "no-points", "Aid must add at least 1 point.");
    }

    @Override
    default void play(Play<Game> play) {
        Game game = play.game();
        Transfer transfer = transfer(game);
        Acts.spend(play, actor(), actions(game));
        Acts.spent(play, actor(), transfer::from);
        OpenSpell fed = add(play, game.member(actor()), spell(game).cast().caster(), transfer.total(), free(game));
        Deed.FED.tell(play, actor(), title(), whose(game), Words.count(fed.points(), "point"));
        afterwards(play);
    }

    @Override
    default String label(Game game) {
        return caster() == null ? title() : title() + ": " + whose(game);
    }

    @Override
    default Choice offer(Game game, Sight sight) {
        int most = most(game, game.member(actor()), spell(game));
        List<Field> points =
                most == 0 ? List.of() : List.of(Field.of("points", "Points from reserves", Field.Kind.NUMBER, 0, most));
        return Choice.of(this, label(game))
                .withDetail(Words.count(actions(game), "action") + " · "
                        + transfer(game).words()
                        + (free(game) == 0 ? "" : " and " + free(game) + " free"))
                .withFields(
                        Stream.concat(ownFields(game).stream(), points.stream()).toList());
    }

    private Transfer transfer(Game game) {
        return Transfer.of(reserves(game, game.member(actor()), spell(game)), requireNonNullElse(points(), 0), from());
    }

    private String whose(Game game) {
        Cast cast = spell(game).cast();
        return (cast.caster().equals(actor()) ? "" : game.name(cast.caster()) + "'s ")
                + cast.spell().name();
    }
}
