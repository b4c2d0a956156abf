package dev.ritualist.systems.secondedition.points;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import dev.ritualist.systems.secondedition.spell.Lasting;

/** A universalist keeps some of the last spell's points for the next. */
public record RecycleEnergy(String actor) implements Move {
    @Override
    public void require(Game game) {
        Creature who = Acts.mayAct(game, actor, 1);
        Abilities.require(game, who, CasterClass.WIZARD);
        Require.that(!who.has(Feat.SPECIALIST), "no-access", "Only a universalist can recycle energy.");
        Abilities.requireReady(game, who, Abilities.Limited.RECYCLE_ENERGY);
        Require.that(
                game.scene().poiseOf(actor).justSpent() > 0,
                "not-now",
                "That must come straight after a cast paid with points.");
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Acts.spend(play, actor, 1);
        Abilities.use(play, actor, Abilities.Limited.RECYCLE_ENERGY);
        Acts.poise(play, actor, poise -> poise.recycling(points(game), game.clock() + Lasting.ROUND));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game))
                .withDetail("1 action · " + Words.count(points(game), "point") + " for the next cast");
    }

    public int points(Game game) {
        return Math.min(
                Reserves.step(game.member(actor)), game.scene().poiseOf(actor).justSpent() - 1);
    }
}
