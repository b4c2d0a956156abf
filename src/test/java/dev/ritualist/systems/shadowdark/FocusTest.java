package dev.ritualist.systems.shadowdark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.world.AddCondition;
import dev.ritualist.systems.shadowdark.cast.CastSpell;
import dev.ritualist.systems.shadowdark.cast.Distract;
import dev.ritualist.systems.shadowdark.cast.DoubleEffect;
import dev.ritualist.systems.shadowdark.cast.DropFocus;
import dev.ritualist.systems.shadowdark.cast.FocusCheck;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.turn.NextRound;
import dev.ritualist.systems.shadowdark.turn.Pass;
import dev.ritualist.table.PaceCommand;
import org.junit.jupiter.api.Test;

class FocusTest extends AtTheTable {
    @Test
    void focusIsCheckedEachTurnAndOnDamageAndAMissEndsItWithoutLockingIt() {
        nextRound();
        casts(WREN, "grip", 9);
        nextRound();
        focuses(WREN, 9);
        assertThat(inEffect()).containsExactly("Grip");
        hurt(WREN, 1);
        focuses(WREN, 8);
        assertThat(inEffect()).isEmpty();
        assertThat(state(WREN, "grip")).isEqualTo(READY);
    }

    @Test
    void aSecondFocusSpellIsRefusedButAnyOtherMayBeCast() {
        casts(WREN, "grip", 9);
        refused("already-focusing", new CastSpell(WREN, "hover"));
        casts(WREN, "step", 8);
        assertThat(state(WREN, "step")).isEqualTo(UNTIL_REST);
        assertThat(inEffect()).containsExactly("Grip");
    }

    @Test
    void aDoublingLastsUntilTheNextCheckAndANaturalOneThereIsAFullCriticalFailure() {
        casts(WREN, "grip", 20);
        play(new DoubleEffect(WREN, "targets"));
        assertThat(number("targets")).isEqualTo(2);
        focuses(WREN, 9);
        assertThat(number("targets")).isEqualTo(1);
        focuses(WREN, 1, QUIET_MISHAP);
        assertThat(inEffect()).isEmpty();
        assertThat(state(WREN, "grip")).isEqualTo(UNTIL_REST);
        assertThat(mishaps()).hasSize(1);
    }

    @Test
    void aPriestsNaturalOneOnFocusCallsForPenance() {
        casts(PIET, "zone-of-truth", 10);
        focuses(PIET, 1);
        assertThat(state(PIET, "zone-of-truth")).isEqualTo("revoked until both penance and a rest");
    }

    @Test
    void aNaturalTwentyOnFocusDoublesANumberUntilACheckOfAnyKind() {
        casts(WREN, "grip", 9);
        focuses(WREN, 20);
        play(new DoubleEffect(WREN, "targets"));
        play(new Distract(WREN));
        assertThat(number("targets")).isEqualTo(2);
        focuses(WREN, 9);
        assertThat(number("targets")).isEqualTo(1);
    }

    @Test
    void aFocusSpellThatMissesAtFirstIsLocked() {
        casts(WREN, "grip", 8);
        assertThat(state(WREN, "grip")).isEqualTo(UNTIL_REST);
    }

    @Test
    void checkingAndDroppingTakeNoAction() {
        casts(WREN, "grip", 9);
        nextRound();
        focuses(WREN, 9);
        refused("not-now", new FocusCheck(WREN));
        play(new DropFocus(WREN));
        casts(WREN, "hover", 9);
        assertThat(inEffect()).containsExactly("Hover");
    }

    @Test
    void everyCheckThatIsDueComesBeforeAnythingElse() {
        casts(WREN, "grip", 9);
        nextRound();
        hurt(WREN, 1);
        focuses(WREN, 9);
        refused("focus-check-due", new CastSpell(WREN, "step"));
        refused("focus-check-due", new Pass(WREN));
        refused("focus-check-due", new NextRound());
        play(new PaceCommand.MoveOn());
        assertThat(waiting().characters()).containsExactly(WREN);
        focuses(WREN, 9);
        casts(WREN, "step", 9);
    }

    @Test
    void focusEndsWithNoRollForSomeoneWhoDropsIsParalyzedOrRests() {
        casts(WREN, "grip", 9);
        rest();
        casts(WREN, "hover", 9);
        casts(PIET, "zone-of-truth", 10);
        hurt(WREN, 30);
        play(new AddCondition<Game>(PIET, "Paralyzed", null));
        assertThat(inEffect()).isEmpty();
    }
}
