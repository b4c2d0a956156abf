package dev.ritualist.systems.shadowdark.cast;

import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.MishapTable;
import dev.ritualist.systems.shadowdark.sheet.Crawler;
import dev.ritualist.systems.shadowdark.spell.Lock;
import dev.ritualist.systems.shadowdark.spell.Penance;
import dev.ritualist.systems.shadowdark.spell.Spell;

/** What a missed spellcasting check costs. */
final class Failures {
    private Failures() {}

    static void suffer(Play<Game> play, String actor, Spell spell, Outcome outcome) {
        Crawler who = play.game().member(actor);
        boolean critical = outcome == Outcome.CRITICAL_FAILURE;
        // A focus may outlive its place on the sheet, as it does a scroll.
        who.spell(spell.id())
                .filter(held -> held.source() != Spell.Source.SCROLL)
                .ifPresent(held -> {
                    if (critical && held.source() == Spell.Source.WAND) {
                        play.happen(new CastEvent.ItemSpent(actor, held));
                    } else if (!Lock.FOR_GOOD.equals(held.lock())) {
                        Penance owed = critical && who.is(Crawler.PRIEST) ? Penance.guide(held.tier()) : held.penance();
                        play.happen(new CastEvent.SpellLocked(actor, held.withLock(Lock.UNTIL_REST.owing(owed))));
                    }
                });
        if (critical && who.is(Crawler.WIZARD)) {
            Mishaps.roll(play, actor, MishapTable.of(spell.tier()));
        } else if (critical && !who.is(Crawler.PRIEST)) {
            play.happen(new CastEvent.CostLeftToGm(actor));
        }
    }

    static String stakes(Crawler who, Spell spell) {
        String miss = switch (spell.source()) {
            case KNOWN -> "A miss loses it until a rest.";
            case SCROLL -> "The scroll is used up, whether or not it works.";
            case WAND -> "A miss stops the wand until a rest, and a natural 1 breaks it.";
        };
        if (who.is(Crawler.WIZARD)) {
            return miss + " A natural 1 also brings a mishap.";
        }
        if (who.is(Crawler.PRIEST)) {
            return miss + (spell.source() == Spell.Source.KNOWN ? " A natural 1 also calls for penance." : "");
        }
        return miss + " What else a natural 1 costs is up to the GM.";
    }
}
