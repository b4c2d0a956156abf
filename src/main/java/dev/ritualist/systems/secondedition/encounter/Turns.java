package dev.ritualist.systems.secondedition.encounter;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.world.Time;
import dev.ritualist.systems.secondedition.casting.OpenSpells;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Encounter;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.spell.Lasting;

/** The order of play in an encounter. */
public final class Turns {
    private Turns() {}

    /** One that comes mid-encounter goes last. */
    public static void join(Play<Game> play, String id) {
        Encounter encounter = play.game().scene().encounter();
        if (encounter != null) {
            play.happen(new Ledger.EncounterSet(encounter.withOrder(Copy.with(encounter.order(), id))));
        }
    }

    static void beginRound(Play<Game> play) {
        Encounter last = Acts.encounter(play.game());
        play.happen(new Ledger.EncounterSet(new Encounter(last.round() + 1, last.order(), null, 0, 0, last.reacted())));
        Deed.ROUND_BEGAN.tell(play, null, last.round() + 1);
        Time.pass(play, Lasting.ROUND);
        passTo(play, 0);
    }

    static void endTurn(Play<Game> play, String id) {
        wrapUp(play, id);
        passTo(play, Acts.encounter(play.game()).order().indexOf(id) + 1);
    }

    /** Those who are down still have their turn come and go, so that their spells run out on time. */
    private static void passTo(Play<Game> play, int place) {
        play.openWindow();
        Encounter encounter = Acts.encounter(play.game());
        if (place < encounter.order().size()) {
            String id = encounter.order().get(place);
            beginTurn(play, id);
            if (Health.isDown(play.game(), play.game().member(id))) {
                endTurn(play, id);
            } else {
                Deed.TURN_BEGAN.tell(play, id);
            }
        } else if (play.game().foes().stream().anyMatch(foe -> encounter.order().contains(foe.id()))) {
            beginRound(play);
        } else {
            play.happen(new Ledger.EncounterSet(
                    new Encounter(encounter.round(), encounter.order(), null, 0, 0, encounter.reacted())));
        }
    }

    private static void beginTurn(Play<Game> play, String id) {
        long clock = play.game().clock();
        Effects.endAll(
                play,
                effect -> id.equals(play.game().scene().turnTaker(effect.caster()))
                        && Expiry.reached(effect.term().until(), clock));
        Game game = play.game();
        Encounter encounter = Acts.encounter(game);
        int actions = Health.actions(game, game.member(id), Encounter.ACTIONS);
        play.happen(new Ledger.EncounterSet(new Encounter(
                encounter.round(), encounter.order(), id, actions, 0, Copy.without(encounter.reacted(), id))));
        game.scene().openBy(id).ifPresent(open -> play.happen(new Ledger.OpenSpellSet(id, open.holding(false))));
        Acts.poise(play, id, poise -> poise.ready(false));
    }

    private static void wrapUp(Play<Game> play, String id) {
        Game game = play.game();
        game.scene()
                .openBy(id)
                .filter(open -> !open.held())
                .ifPresent(open -> OpenSpells.lose(play, id, Deed.ABANDONED));
        Effects.endAll(play, effect -> Effects.isDue(game, effect));
        if (game.scene().poiseOf(id).shape() != null) {
            Acts.spend(play, id, 0);
        }
        Acts.poise(play, id, poise -> poise.recycledBy() <= game.clock() ? poise.recycling(0, 0) : poise);
        Health.ease(play, id, ailment -> ailment.kind().equals("frightened"), 1);
        Minions.standDown(play, id);
    }
}
