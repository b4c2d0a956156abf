package dev.ritualist.systems.starwords;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.world.DealDamage;
import dev.ritualist.systems.starwords.cast.CastSpell;
import dev.ritualist.systems.starwords.cast.Interrupt;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.roller.PickSource;
import dev.ritualist.systems.starwords.roller.RollSpell;
import dev.ritualist.systems.starwords.sheet.Measure;
import dev.ritualist.systems.starwords.time.ChangePlay;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConcentrationTest extends AtTheTable {
    @Test
    void anInterruptedCastRollsNoDieAndTheSpellIsKept() {
        play(damage("Tam"));
        play(new Interrupt(WYN));
        refused("already-acted", damage("Tam"));
        advance();
        assertThat(spells()).contains("Bolt");
        assertThat(tamsHealth()).isEqualTo(20);
    }

    @Test
    void aCastTakesAllOfTheCastersConcentrationUntilTheEnd() {
        play(damage("Tam"));
        refused("concentrating", new CastSpell(WYN, "mist", null, true, List.of(), null));
        refused("concentrating", new RollSpell(WYN, null));
        assertThat(waiting().purpose()).isEqualTo("to end the Round");
    }

    @Test
    void aCasterPicksTheirSunOrMoonBeforeDeclaringASpell() {
        play(new RollSpell(WYN, null), 10);
        refused("roller-busy", damage("Tam"));
        play(PickSource.suggested(game().openDraw().orElseThrow()), 1, 1, 1);
        play(damage("Tam"));
        assertThat(game().cast(WYN)).isPresent();
    }

    @Test
    void someoneElsesPickHoldsUpNoCast() {
        play(new RollSpell(TAM, null), 10);
        play(damage("Tam"));
        assertThat(game().cast(WYN)).isPresent();
    }

    @Test
    void whetherDamageInterruptsIsPutToTheGm() {
        play(damage("Tam"));
        play(new DealDamage<Game>(WYN, 3, null));
        assertThat(log()).last().asString().endsWith("The GM decides whether that interrupts their spell.");
        assertThat(game().cast(WYN)).isPresent();
    }

    @Test
    void aCastOutlivesAChangeOfPlayButNotTheLossOfItsScroll() {
        play(damage("Tam"));
        play(new ChangePlay(Measure.BOUT));
        assertThat(waiting().purpose()).isEqualTo("to end the Bout");
        edit(WYN, "'spells':[]");
        assertThat(game().cast(WYN)).isEmpty();
    }
}
