package dev.ritualist.systems.secondedition.points;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.OpenSpell;
import dev.ritualist.systems.secondedition.game.Reaction;
import dev.ritualist.systems.secondedition.reaction.Reactions;
import dev.ritualist.systems.secondedition.sheet.Creature;

/** A reaction that adds 1 point to a chant. As many can join as the cleric's Charisma modifier. */
public record JoinChant(String actor) implements Move {
    @Override
    public void require(Game game) {
        Reactions.awaiting(game, actor, Reaction.Kind.CHANT);
    }

    @Override
    public void play(Play<Game> play) {
        Reaction chant = Reactions.current(play.game());
        Creature cleric = play.game().member(chant.caster());
        Acts.react(play, actor);
        Acts.poise(play, actor, poise -> poise.ready(false));
        OpenSpell fed = Feeding.add(play, cleric, chant.cast().caster(), 0, 1);
        Deed.JOINED_CHANT.tell(play, actor, chant.cast().spell().name(), Words.count(fed.points(), "point"));
        if (Reactions.answer(play, actor, true)
                || chant.joined().size() + 1 >= cleric.attributes().charisma()) {
            Reactions.shut(play);
        }
    }

    @Override
    public String label(Game game) {
        return "Join the chant";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withDetail("reaction · adds 1 point");
    }
}
