package dev.ritualist.systems.secondedition.points;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.systems.secondedition.check.Ailment;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;

/** How a sorcerer regains points at will. Devour Magic is part of a counterspell. */
public sealed interface SorcererAbility extends Move {
    /** Half their level in points, for a step of drained that lasts until their next preparations. */
    record BloodlineRelease(String actor) implements SorcererAbility {
        private static final int MOST_DRAINED = 4;

        @Override
        public void require(Game game) {
            Creature who = Acts.mayAct(game, actor, 1);
            Abilities.require(game, who, CasterClass.SORCERER, Feat.BLOODLINE_RELEASE);
            Require.that(drained(game) < MOST_DRAINED, "cannot-act", who.name() + " is too drained.");
        }

        @Override
        public void play(Play<Game> play) {
            Game game = play.game();
            Acts.spend(play, actor, 1);
            Deed.USED.tell(play, actor, label(game));
            Health.afflict(
                    play,
                    actor,
                    new Condition(
                            new Ailment(Ailment.DRAINED, drained(game) + 1, Ailment.BLOODLINE_RELEASE).name(), null));
            Reserves.feedBloodline(play, actor, game.member(actor).highestRank());
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            Creature who = game.member(actor);
            return Choice.of(this, label(game))
                    .withDetail("1 action for " + Words.count(who.highestRank(), "point"))
                    .withStakes(who.name() + " becomes drained " + (drained(game) + 1) + ", and loses " + who.level()
                            + " HP.");
        }

        private int drained(Game game) {
            return Health.value(game, game.member(actor), Ailment.DRAINED);
        }
    }

    /** A point at the start of each of the next ten rounds. */
    record HeatedBlood(String actor) implements SorcererAbility {
        @Override
        public void require(Game game) {
            Acts.encounter(game);
            Creature who = Acts.mayAct(game, actor, 0);
            Abilities.require(game, who, CasterClass.SORCERER, Feat.HEATED_BLOOD);
            Abilities.requireReady(game, who, Abilities.Limited.HEATED_BLOOD);
        }

        @Override
        public void play(Play<Game> play) {
            Acts.spend(play, actor, 0);
            Abilities.use(play, actor, Abilities.Limited.HEATED_BLOOD);
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, label(game)).withDetail("free action · 1 point a round for a minute");
        }
    }
}
