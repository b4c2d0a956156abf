package dev.ritualist.systems.secondedition.points;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.casting.Way;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Whereabouts;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import dev.ritualist.systems.secondedition.sheet.Spent;
import java.util.stream.Stream;

/** Who has the spell point abilities, and how often they can be used. */
public final class Abilities {
    public enum Limited {
        DEVOUR_MAGIC(GameTime.MINUTE),
        HEATED_BLOOD(Acts.TEN_MINUTES),
        RECYCLE_ENERGY(Acts.TEN_MINUTES),
        SCHOOL_EFFICIENCY(Acts.TEN_MINUTES),
        HOLY_DEED(Spent.DAILY),
        LEAD_SERVICE(Spent.DAILY);

        private final long onceIn;

        Limited(long onceIn) {
            this.onceIn = onceIn;
        }

        String key() {
            return Jargon.lower(this);
        }
    }

    private Abilities() {}

    public static boolean isOf(Game game, Creature who, CasterClass casterClass) {
        return game.rules().spellPoints() && who.is(casterClass);
    }

    public static void require(Game game, Creature who, CasterClass casterClass, Feat... feats) {
        Require.that(
                isOf(game, who, casterClass),
                "no-access",
                "That is for a " + Jargon.lower(casterClass) + " who uses spell points.");
        Stream.of(feats).forEach(feat -> Acts.feat(who, feat));
    }

    public static void requireReady(Game game, Creature who, Limited ability) {
        long until = who.spent().abilities().getOrDefault(ability.key(), 0L);
        String wait =
                until == Spent.DAILY ? "after the next preparations" : "in " + GameTime.words(until - game.clock());
        Require.that(
                until != Spent.DAILY && until <= game.clock(),
                "not-ready",
                Jargon.title(ability) + " can be used again " + wait + ".");
    }

    public static void requireEfficiency(Game game, Creature who, Way way) {
        require(game, who, CasterClass.WIZARD, Feat.SPECIALIST);
        Require.that(way.source().favors(way.id()), "no-access", way.spell().name() + " is not a school spell.");
        requireBond(game, who, Whereabouts.Bond.NEAR);
        requireReady(game, who, Limited.SCHOOL_EFFICIENCY);
    }

    static void requireBond(Game game, Creature who, Whereabouts.Bond within) {
        Require.that(
                game.scene().whereaboutsOf(who.id()).bond().compareTo(within) <= 0,
                "out-of-reach",
                who.name() + "'s bonded item or familiar is not " + within.words() + ".");
    }

    public static void use(Play<Game> play, String id, Limited ability) {
        long until = ability.onceIn == Spent.DAILY ? Spent.DAILY : play.game().clock() + ability.onceIn;
        Acts.spent(play, id, spent -> spent.resting(ability.key(), until));
        Deed.USED.tell(play, id, Jargon.title(ability));
    }
}
