package dev.ritualist.systems.secondedition.points;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.casting.OpenSpells;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.OpenSpell;
import dev.ritualist.systems.secondedition.game.Reaction;
import dev.ritualist.systems.secondedition.reaction.Reactions;

/** The reaction of an ally who aided a spell, which lets it be cast at up to their own highest rank. */
public record RaiseLimit(String actor) implements Move {
    @Override
    public void require(Game game) {
        Reactions.awaiting(game, actor, Reaction.Kind.AID);
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Acts.react(play, actor);
        Deed.RAISED.tell(play, actor, Reactions.current(game).cast().spell().name(), rank(game));
        Reactions.answer(play, actor, true);
        OpenSpell open = OpenSpells.existing(game, Reactions.current(game).caster());
        if (Reactions.current(play.game()).awaited().stream()
                .allMatch(
                        id -> OpenSpells.at(open, game.member(id).highestRank()).rank() <= rank(game))) {
            Reactions.release(play);
        }
    }

    @Override
    public String label(Game game) {
        return "Raise the limit";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withDetail("reaction · it is cast at rank " + rank(game));
    }

    private int rank(Game game) {
        return OpenSpells.at(
                        OpenSpells.existing(game, Reactions.current(game).caster()),
                        game.member(actor).highestRank())
                .rank();
    }
}
