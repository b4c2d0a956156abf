package dev.ritualist.systems.shadowdark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.world.AddModifier;
import dev.ritualist.systems.shadowdark.cast.CastSpell;
import dev.ritualist.systems.shadowdark.cast.DoubleEffect;
import dev.ritualist.systems.shadowdark.cast.RollSave;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.MishapTable;
import dev.ritualist.systems.shadowdark.spell.Span;
import org.junit.jupiter.api.Test;

class CriticalsTest extends AtTheTable {
    @Test
    void aNaturalOneFailsEvenWhenItReachesTheDcAndBringsAWizardOneMishap() {
        edit(WREN, "'castingBonus':7");
        casts(WREN, "spark", 1, 7);
        assertThat(log()).anyMatch(line -> line.endsWith("= 11 vs DC 11, a critical miss."));
        assertThat(state(WREN, "spark")).isEqualTo(UNTIL_REST);
        assertThat(mishaps()).containsExactly(MishapTable.LOW.shipped().get(5));
    }

    @Test
    void aNaturalTwentyWorksEvenBelowTheDc() {
        play(new AddModifier<Game>(WREN, "a curse", -15, null, null, null));
        assertThat(choice(new CastSpell(WREN, "step")).chance()).isEqualTo(0.05);
        casts(WREN, "step", 20);
        assertThat(inEffect()).containsExactly("Step");
    }

    @Test
    void aNaturalTwentyDoublesOneNumberOnlyAndNeverTheSaveDc() {
        casts(WREN, "blast", 20, 3, 4);
        play(new DoubleEffect(WREN, "damage"));
        assertThat(number("damage")).isEqualTo(14);
        refused("no-critical", new DoubleEffect(WREN, "duration"));
        assertThat(number("rounds")).isEqualTo(3);
        assertThat(RollSave.dc(game(), latest())).contains(23);
    }

    @Test
    void aDoubledDurationLastsTwiceAsLong() {
        casts(WREN, "blast", 20, 3, 4);
        play(new DoubleEffect(WREN, " Duration"));
        assertThat(latest().until()).isEqualTo(6 * Span.ROUND);
        assertThat(number("damage")).isEqualTo(7);
    }

    @Test
    void onlyANaturalTwentyDoublesAndOnlyUntilTheNextSpellTakesEffect() {
        casts(WREN, "blast", 19, 3, 4);
        refused("no-critical", new DoubleEffect(WREN, "damage"));
        casts(WREN, "blast", 20, 3, 4);
        casts(WREN, "step", 9);
        refused("no-critical", new DoubleEffect(WREN, "damage"));
    }

    @Test
    void anotherClassesCriticalFailureIsPutToTheGm() {
        seat("{'name':'Hex','className':'witch','spells':[{'name':'Light'}]}");
        casts("hex", "light", 1);
        assertThat(state("hex", "light")).isEqualTo(UNTIL_REST);
        assertThat(log()).last().isEqualTo("The GM decides what else the critical failure costs Hex.");
    }
}
