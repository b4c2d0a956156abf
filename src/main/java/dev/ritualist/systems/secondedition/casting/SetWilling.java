package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;

/** A player's word on whether their character accepts others' spells, which they may change at any time. */
public record SetWilling(String actor, boolean willing) implements Move {
    @Override
    public void require(Game game) {
        Acts.character(game, actor);
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new Ledger.CreatureSet(play.game().member(actor).withUnwilling(!willing)));
        (willing ? Deed.WILLING : Deed.UNWILLING).tell(play, actor);
        play.game().settle(play);
    }

    @Override
    public String label(Game game) {
        return willing ? "Accept others' spells" : "Refuse others' spells";
    }
}
