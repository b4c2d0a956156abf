package dev.ritualist.systems.secondedition.effect;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.check.Levels;
import dev.ritualist.systems.secondedition.check.Proficiency;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.check.Tradition;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.sheet.Creature;

/** Ten minutes' study of an effect that is already in place. */
public record IdentifyMagic(String actor, int effect) implements EffectMove {
    @Override
    public boolean suits(Game game, Effect each) {
        return !each.seen().known();
    }

    @Override
    public String otherwise() {
        return "The party already knows what that is.";
    }

    @Override
    public void require(Game game) {
        Creature who = Acts.mayExplore(game, actor);
        chosen(game);
        Require.that(
                who.proficiency(skill(game)).reaches(Proficiency.TRAINED),
                "untrained",
                who.name() + " is not trained in the skill of its tradition.");
    }

    @Override
    public void play(Play<Game> play) {
        Effect chosen = chosen(play.game());
        if (Deed.RECALLED.check(play, attempt(play.game())).passed()) {
            play.happen(new Ledger.EffectSet(chosen.identified()));
            Deed.RECOGNIZED.tell(
                    play, actor, chosen.magic().name(), chosen.magic().rank());
        }
        Acts.explore(play, actor, Acts.TEN_MINUTES);
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        Choice choice = attempt(game).offer(this, label(game), sight);
        return choice.withDetail("10 minutes · " + choice.detail()).withFields(alternatives(game, sight));
    }

    private String skill(Game game) {
        return requireNonNullElse(chosen(game).magic().tradition(), Tradition.ARCANE)
                .skill();
    }

    private Attempt attempt(Game game) {
        return Tally.attempt(
                game,
                game.member(actor),
                skill(game),
                Levels.spellDc(chosen(game).magic().rank()));
    }
}
