package dev.ritualist.systems.secondedition.effect;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.check.Levels;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.Scene;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.Optional;

/** One try at naming the spell that was just seen cast. */
public record RecallKnowledge(String actor) implements Move {
    @Override
    public void require(Game game) {
        Creature who = Acts.mayAct(game, actor, 1);
        Require.that(!mystery(game).tried().contains(actor), "already-rolled", who.name() + " has already tried.");
    }

    @Override
    public void play(Play<Game> play) {
        Scene.Mystery mystery = mystery(play.game());
        Acts.spend(play, actor, 1);
        if (Deed.RECALLED.check(play, attempt(play.game())).passed()) {
            play.happen(new Ledger.MysterySet(null));
            Deed.RECOGNIZED.tell(play, actor, mystery.spell(), mystery.rank());
            play.game()
                    .scene()
                    .effectsBy(mystery.caster())
                    .filter(effect -> effect.magic().name().equals(mystery.spell()))
                    .forEach(effect -> play.happen(new Ledger.EffectSet(effect.identified())));
        } else {
            play.happen(new Ledger.MysterySet(new Scene.Mystery(
                    mystery.caster(),
                    mystery.spell(),
                    mystery.rank(),
                    mystery.tradition(),
                    Copy.with(mystery.tried(), actor))));
        }
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return attempt(game).offer(this, label(game), sight);
    }

    private Attempt attempt(Game game) {
        return Tally.attempt(
                game,
                game.member(actor),
                mystery(game).tradition().skill(),
                Levels.spellDc(mystery(game).rank()));
    }

    private static Scene.Mystery mystery(Game game) {
        return Require.found(
                Optional.ofNullable(game.scene().mystery()), "not-now", "There is no unknown spell to identify.");
    }
}
