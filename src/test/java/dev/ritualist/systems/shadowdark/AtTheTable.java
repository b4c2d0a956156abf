package dev.ritualist.systems.shadowdark;

import dev.ritualist.rules.world.DealDamage;
import dev.ritualist.systems.shadowdark.cast.CastSpell;
import dev.ritualist.systems.shadowdark.cast.FocusCheck;
import dev.ritualist.systems.shadowdark.game.Casting;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.turn.NextRound;
import dev.ritualist.systems.shadowdark.turn.Rest;
import dev.ritualist.table.Playtest;
import java.util.List;

/** Wren, a wizard with Intelligence +3, and Piet, a priest with Wisdom +2. Spells are tier 2 (DC 12) unless named otherwise. */
abstract class AtTheTable extends Playtest<Game> {
    static final String WREN = "wren";
    static final String PIET = "piet";
    static final String READY = "ready";
    static final String UNTIL_REST = "lost until a rest";
    /** A mishap with no dice of its own, on any of the three tables. */
    static final int QUIET_MISHAP = 7;

    AtTheTable() {
        super(new Shadowdark(), Game.class);
        seat("""
                {'name':'Wren','level':8,'abilities':{'intelligence':3},'hp':{'max':30},'spells':[
                  {'name':'Spark','tier':1},
                  {'name':'Step','tier':2},
                  {'name':'Blast','tier':2,'duration':'3 rounds','numbers':[{'name':'damage','amount':'2d6'}],'save':'Dexterity'},
                  {'name':'Grip','tier':2,'duration':'Focus','numbers':[{'name':'targets','amount':'1'}],'save':'Strength'},
                  {'name':'Hover','tier':2,'duration':'Focus'},
                  {'name':'Storm','tier':3},
                  {'name':'Step','tier':2,'source':'scroll'},
                  {'name':'Grip','tier':2,'duration':'Focus','source':'wand'}]}""");
        seat("""
                {'name':'Piet','className':'Priest','level':5,'abilities':{'wisdom':2},'gold':100,'spells':[
                  {'name':'Bless'},{'name':'Zone of Truth'},{'name':'Cure Wounds'},{'name':'Bless','source':'scroll'}]}""");
    }

    void casts(String who, String spell, int... faces) {
        play(new CastSpell(who, spell), faces);
    }

    void focuses(String who, int... faces) {
        play(new FocusCheck(who), faces);
    }

    void nextRound() {
        play(new NextRound());
    }

    void rest() {
        play(new Rest(null, false));
    }

    void hurt(String who, int damage) {
        play(new DealDamage<Game>(who, damage, null));
    }

    /** "ready", "gone", or what it is locked until. */
    String state(String who, String spell) {
        return game().member(who)
                .spell(spell)
                .map(held -> held.lock() == null ? READY : held.lock().words())
                .orElse("gone");
    }

    List<String> inEffect() {
        return game().castings().stream().map(casting -> casting.spell().name()).toList();
    }

    Casting latest() {
        return game().castings().get(game().castings().size() - 1);
    }

    int number(String name) {
        return latest().amounts().stream()
                .filter(amount -> amount.name().equals(name))
                .findFirst()
                .orElseThrow()
                .value();
    }

    /** The result of each roll on a mishap table. */
    List<Object> mishaps() {
        return table.lines(GM).stream()
                .filter(line -> "mishapRolled".equals(line.get("type")))
                .map(line -> line.get("result"))
                .toList();
    }
}
