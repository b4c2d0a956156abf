package dev.ritualist.systems.secondedition.encounter;

import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;

/** Ends it, and clears away the quick targets that have fallen. */
public record EndEncounter() implements Move {
    @Override
    public void require(Game game) {
        Acts.encounter(game);
        Acts.noWindow(game);
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        play.happen(new Ledger.EncounterSet(null));
        Deed.ENCOUNTER_ENDED.tell(play, null);
        Effects.endAll(play, effect -> Expiry.reached(effect.term().until(), game.clock()));
        play.game().party().values().stream()
                .filter(who -> !game.isCharacter(who.id())
                        && who.hp().current() == 0
                        && game.scene().masterOf(who.id()).isEmpty())
                .forEach(who -> Effects.remove(play, who.id()));
        play.openWindow();
    }

    @Override
    public String label(Game game) {
        return "End the encounter";
    }
}
