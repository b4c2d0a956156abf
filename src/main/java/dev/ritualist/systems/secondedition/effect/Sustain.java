package dev.ritualist.systems.secondedition.effect;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.encounter.Minions;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.spell.Lasting;
import java.util.Objects;

/** Keeps a sustained spell going until the end of the caster's next turn, or outside an encounter for 10 minutes. */
public record Sustain(String actor, int effect) implements EffectMove {
    @Override
    public boolean suits(Game game, Effect each) {
        return actor.equals(each.magic().caster()) && each.magic().lasting().sustained();
    }

    @Override
    public String otherwise() {
        return "Only its caster can sustain a spell, and only if it is a sustained one.";
    }

    @Override
    public void require(Game game) {
        Acts.mayAct(game, actor, 1);
        Require.that(
                !Objects.equals(chosen(game).term().sustainBy(), next(game)),
                "no-need",
                chosen(game).shownName() + " needs no more sustaining just now.");
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Effect chosen = chosen(game);
        Acts.spend(play, actor, 1);
        play.happen(
                new Ledger.EffectSet(chosen.with(new Effect.Term(chosen.term().until(), next(game), game.clock()))));
        Deed.SUSTAINED.tell(play, actor, chosen.shownName());
        game.scene().extras().forEach((id, extra) -> {
            if (Objects.equals(extra.summons(), effect) && !extra.commanded()) {
                Minions.command(play, id, Deed.COMMANDED);
            }
        });
    }

    @Override
    public String label(Game game) {
        return label(game, "Sustain");
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game))
                .withDetail(game.inEncounter() ? "1 action" : "Keeps it for up to 10 minutes")
                .withFields(alternatives(game));
    }

    private static long next(Game game) {
        return game.clock() + (game.inEncounter() ? Lasting.ROUND : Acts.TEN_MINUTES);
    }
}
