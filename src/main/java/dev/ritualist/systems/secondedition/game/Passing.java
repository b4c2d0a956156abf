package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.casting.OpenSpells;
import dev.ritualist.systems.secondedition.encounter.Minions;
import dev.ritualist.systems.secondedition.points.Recovery;
import dev.ritualist.systems.secondedition.ritual.Rituals;
import dev.ritualist.systems.secondedition.spell.Lasting;

/** What follows when time passes, or when someone drops out. */
final class Passing {
    private Passing() {}

    static void lapse(Play<Game> play) {
        Game game = play.game();
        Effects.endAll(play, effect -> hasRunOut(game, effect));
        for (String id : play.game().party().keySet()) {
            Recovery.over(play, id, game.before(), game.clock());
            if (!game.inEncounter()) {
                Acts.spend(play, id, 0);
                Acts.poise(play, id, poise -> Poise.NONE);
                Health.ease(
                        play,
                        id,
                        ailment -> ailment.kind().equals("frightened"),
                        (game.clock() - game.before()) / Lasting.ROUND);
                game.scene()
                        .openBy(id)
                        .filter(open -> !open.isLong() && game.scene().reaction() == null)
                        .ifPresent(open -> OpenSpells.lose(play, id, Deed.ABANDONED));
                Minions.standDown(play, id);
            }
        }
        if (!game.inEncounter() && game.scene().mystery() != null) {
            play.happen(new Ledger.MysterySet(null));
        }
        Minions.noticeAlone(play);
        Rituals.noticeMissedDay(play);
    }

    static void settle(Play<Game> play) {
        Game game = play.game();
        game.scene().extras().forEach((id, extra) -> {
            if (game.member(id).hp().current() == 0) {
                game.scene().effect(extra.summons()).ifPresent(effect -> Effects.end(play, effect));
            }
        });
        play.game().scene().open().forEach((id, open) -> {
            if (open.isLong() && !Health.isActive(game, id)) {
                OpenSpells.lose(play, id, Deed.DISRUPTED);
            }
        });
        Minions.noticeOrphans(play);
        Effects.noticeInvalidTargets(play);
        Rituals.noticeLostCaster(play);
    }

    private static boolean hasRunOut(Game game, Effect effect) {
        String caster = effect.caster();
        Encounter encounter = game.scene().encounter();
        if (encounter != null && encounter.order().contains(game.scene().turnTaker(caster))) {
            return false;
        }
        Effect.Term term = effect.term();
        long mark = term.renewed() + GameTime.DAY;
        boolean untended = effect.magic().lasting().untilPreparation()
                && game.before() < mark
                && mark <= game.clock()
                && !Health.isActive(game, caster);
        return untended
                || Expiry.reached(term.until(), game.clock())
                || (term.sustainBy() != null && term.sustainBy() < game.clock());
    }
}
