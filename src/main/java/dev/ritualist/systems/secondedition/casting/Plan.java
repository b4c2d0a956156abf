package dev.ritualist.systems.secondedition.casting;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Levels;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.OpenSpell;
import dev.ritualist.systems.secondedition.points.Abilities;
import dev.ritualist.systems.secondedition.points.Reserves;
import dev.ritualist.systems.secondedition.points.Transfer;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.List;

/** What a {@link CastSpell} comes to: the way that it is cast, and what that takes. */
final class Plan {
    private final Game game;
    private final CastSpell asked;
    private final Creature who;
    private final List<Way> ways;
    private final Way way;
    private final Transfer transfer;
    private final int free;
    private final Cast cast;

    /** Throws {@link Refused} if there is no such way to cast it. */
    Plan(Game game, CastSpell asked) {
        this.game = game;
        this.asked = asked;
        who = Acts.character(game, asked.actor());
        ways = Ways.of(game, who, asked.spell()::equals);
        way = chosen();
        if (way.price() == Way.Price.POINTS) {
            free = game.scene().poiseOf(who.id()).recycled() + (asked.efficient() ? Reserves.step(who) : 0);
            int needed = Math.max(0, requireNonNullElse(asked.rank(), way.rank()) - free);
            transfer = Transfer.of(
                    reserves(),
                    requireNonNullElse(asked.points(), Math.min(needed, Transfer.available(reserves()))),
                    asked.from());
        } else {
            free = 0;
            transfer = Transfer.NONE;
        }
        Cast least =
                way.cast(who, asked.variant(), game.scene().poiseOf(who.id()).shape());
        cast = way.price() == Way.Price.POINTS
                ? least.at(Math.max(way.rank(), Math.min(points(), who.highestRank())))
                : least;
    }

    CastSpell asked() {
        return asked;
    }

    Creature who() {
        return who;
    }

    List<Way> ways() {
        return ways;
    }

    Way way() {
        return way;
    }

    List<Reserves.Reserve> reserves() {
        return Reserves.payingFor(game, who, way.id(), way.source());
    }

    Transfer transfer() {
        return transfer;
    }

    int drawn() {
        return transfer.total();
    }

    int points() {
        return drawn() + free;
    }

    Cast cast() {
        return cast;
    }

    boolean staysOpen() {
        return way.price() == Way.Price.POINTS && (asked.open() || points() < way.rank());
    }

    boolean needsLevel() {
        return way.spell().cost() != null && way.spell().cost().needsLevel();
    }

    long price() {
        return components().price(game);
    }

    void require() {
        Spell spell = way.spell();

        Acts.mayCast(game, cast);
        way.requireOpen(who);
        Require.valid(
                asked.variant() == null
                        || spell.variants().stream()
                                .anyMatch(variant -> variant.name().equals(asked.variant())),
                () -> spell.name() + " has no such variant.");
        Require.that(
                game.scene().openBy(who.id()).isEmpty()
                        || (who.has(Feat.EFFORTLESS_CHANNEL) && !staysOpen() && !spell.isLong()),
                "busy",
                "No other spell can be cast while one is open.");
        Gestures.require(game, cast);
        requirePoints();
        components().require(game);
        if (spell.isLong()) {
            Require.that(!staysOpen(), "no-points", "A long cast needs all its points at the start.");
        } else if (!staysOpen()) {
            Aiming.require(game, cast, asked.aim());
        }
    }

    void play(Play<Game> play) {
        String id = who.id();

        Acts.poise(
                play,
                id,
                poise -> way.price() == Way.Price.POINTS ? poise.after(null, 0).recycling(0, 0) : poise.after(null, 0));
        Acts.spendOn(play, cast);
        pay(play);
        if (!Gestures.concentrates(play, cast, asked.disrupted())) {
            return;
        }
        if (cast.spell().isLong()) {
            OpenSpells.beginLong(play, cast, points(), drawn());
        } else if (staysOpen()) {
            play.happen(new Ledger.OpenSpellSet(id, OpenSpell.of(cast, points(), drawn(), null)));
            Deed.BEGAN_OPEN.tell(play, id, cast.spell().name(), Words.count(points(), "point"));
        } else {
            OpenSpells.finish(play, cast, asked.aim(), points());
        }
    }

    private Way chosen() {
        Require.that(!ways.isEmpty(), "no-access", () -> who.name() + " does not have " + askedName() + " at hand.");
        Require.within(asked.rank(), 1, Spell.HIGHEST_RANK, "The rank");
        Require.within(asked.level(), Levels.LOWEST, Levels.HIGHEST, "The target's level");
        List<Way> matching = Copy.where(
                ways,
                each -> (asked.source() == null || each.source().name().equals(asked.source()))
                        && (asked.rank() == null || asked.rank() == each.slot() || each.price() == Way.Price.POINTS));
        Require.that(
                !matching.isEmpty(),
                "no-slot",
                () -> who.name() + " cannot cast " + askedName() + " from that source at that rank.");
        return Copy.first(matching, Way::isOpen).orElse(matching.get(0));
    }

    private String askedName() {
        Spell spell = game.library().spells().get(asked.spell());
        return spell == null ? Words.quote(asked.spell()) : spell.name();
    }

    private void requirePoints() {
        if (way.price() != Way.Price.POINTS) {
            Require.valid(
                    asked.points() == null && asked.from().isEmpty() && !asked.open() && !asked.efficient(),
                    () -> way.spell().name() + " is not cast with spell points.");
            return;
        }
        Transfer.requireWithinLimit(who, Math.max(drawn(), requireNonNullElse(asked.rank(), 0)));
        if (asked.efficient()) {
            Abilities.requireEfficiency(game, who, way);
        }
    }

    private Components components() {
        return new Components(cast, requireNonNullElse(asked.level(), 1));
    }

    private void pay(Play<Game> play) {
        String id = who.id();
        way.spend(play, id);
        Acts.spent(play, id, transfer::from);
        if (asked.efficient()) {
            Abilities.use(play, id, Abilities.Limited.SCHOOL_EFFICIENCY);
        }
        components().pay(play);
    }
}
