package dev.ritualist.systems.starwords;

import dev.ritualist.systems.starwords.cast.CastSpell;
import dev.ritualist.systems.starwords.cast.RuleOnCast;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.sheet.Measure;
import dev.ritualist.systems.starwords.sheet.Spell;
import dev.ritualist.systems.starwords.time.Advance;
import dev.ritualist.table.Playtest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Wyn, level 4 in Wizardry with Sublime +3 and Pathos +1, and Tam, who casts nothing. */
abstract class AtTheTable extends Playtest<Game> {
    static final String WYN = "wyn";
    static final String TAM = "tam";
    static final String BOLT = "bolt";

    AtTheTable() {
        super(new StarWords(), Game.class);
        seat("""
                {'name':'Wyn','level':4,'sublime':3,'pathos':1,'signs':{'star':'star1','sun':'sun1','moon':'moon1'},
                 'spells':[{'name':'Bolt'},{'name':'Mist'}]}""");
        seat("{'name':'Tam','className':'knight','health':{'max':20},'armor':{'max':5}}");
    }

    static CastSpell damage(String target) {
        return new CastSpell(WYN, BOLT, target, true, List.of(), null);
    }

    static CastSpell statuses(int count, @Nullable Measure lasts) {
        return new CastSpell(
                WYN, BOLT, "the ogre", false, List.of("slow", "blind", "mute").subList(0, count), lasts);
    }

    /** Declares it, has the GM set the target number to 14, and ends the Bout, Round or Turn. */
    void casts(CastSpell spell, int... faces) {
        play(spell);
        play(new RuleOnCast(WYN, 14, null, null, null, false));
        advance(faces);
    }

    void advance(int... faces) {
        play(new Advance(null), faces);
    }

    List<String> spells() {
        return game().member(WYN).spells().stream().map(Spell::name).toList();
    }

    int tamsHealth() {
        return game().member(TAM).health().current();
    }

    /** Such as "3 Rounds", for each spell that lasts. */
    List<String> lasting() {
        return game().enchantments().stream()
                .map(each -> each.measure().count(each.left(game().clock())))
                .toList();
    }
}
