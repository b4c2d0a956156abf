package dev.ritualist.systems.secondedition.effect;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.spell.Lasting;

/** Ends a spell that says it can be dismissed, or that is unlimited. */
public record Dismiss(String actor, int effect) implements EffectMove {
    @Override
    public boolean suits(Game game, Effect each) {
        Lasting.Dismisser by = each.magic().lasting().dismiss();
        return byCaster(each) || (each.targets().contains(actor) && by != null && by != Lasting.Dismisser.CASTER);
    }

    @Override
    public String otherwise() {
        return "A spell can be dismissed only if it says so, and only by whom it says.";
    }

    @Override
    public void require(Game game) {
        Acts.mayAct(game, actor, 1);
        chosen(game);
    }

    @Override
    public void play(Play<Game> play) {
        Effect chosen = chosen(play.game());
        Acts.spend(play, actor, 1);
        Deed.DISMISSED.tell(play, actor, chosen.shownName());
        if (byCaster(chosen)) {
            Effects.end(play, chosen);
        } else {
            Effects.release(play, chosen, actor);
        }
    }

    @Override
    public String label(Game game) {
        return label(game, "Dismiss");
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withDetail("1 action").withFields(alternatives(game, sight));
    }

    private boolean byCaster(Effect each) {
        Lasting lasting = each.magic().lasting();
        return actor.equals(each.magic().caster())
                && (lasting.isUnlimited()
                        || (lasting.dismiss() != null && lasting.dismiss() != Lasting.Dismisser.TARGET));
    }
}
