package dev.ritualist.systems.shadowdark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.Edge;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.world.AddCondition;
import dev.ritualist.rules.world.AddEffect;
import dev.ritualist.rules.world.AddModifier;
import dev.ritualist.rules.world.PassTime;
import dev.ritualist.rules.world.RemoveCharacter;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.gm.RuleOnCheck;
import dev.ritualist.systems.shadowdark.gm.SetSpell;
import dev.ritualist.systems.shadowdark.penance.Debt;
import org.junit.jupiter.api.Test;

class GmToolsTest extends AtTheTable {
    @Test
    void aRulingSetsTheDcAndDisadvantageOfOneCheckOnly() {
        play(new RuleOnCheck(WREN, 15, Edge.DISADVANTAGE, null));
        casts(WREN, "step", 20, 11);
        assertThat(state(WREN, "step")).isEqualTo(UNTIL_REST);
        casts(WREN, "spark", 8);
        assertThat(inEffect()).containsExactly("Spark");
    }

    @Test
    void advantageAndDisadvantageCancel() {
        edit(WREN, "'spells':[{'name':'Magic Missile'}]");
        play(new RuleOnCheck(WREN, null, Edge.DISADVANTAGE, null));
        casts(WREN, "magic-missile", 8, 4);
        assertThat(number("damage")).isEqualTo(4);
    }

    @Test
    void aResultThatTheGmSetsNeedsNoDieAndHasAllItsConsequences() {
        play(new RuleOnCheck(WREN, null, null, Outcome.CRITICAL_FAILURE));
        casts(WREN, "step", QUIET_MISHAP);
        assertThat(state(WREN, "step")).isEqualTo(UNTIL_REST);
        assertThat(mishaps()).hasSize(1);
    }

    @Test
    void theGmCanRevokeASpellForAnOffenceAndGiveItBack() {
        play(new SetSpell(PIET, "bless", SetSpell.State.REVOKED));
        assertThat(Debt.all(game())).hasSize(1);
        play(new SetSpell(PIET, "bless", SetSpell.State.READY));
        assertThat(state(PIET, "bless")).isEqualTo(READY);
    }

    @Test
    void timeEndsConditionsModifiersEffectsAndSpells() {
        casts(WREN, "blast", 9, 1, 1);
        play(new AddCondition<Game>(WREN, "blinded", 60L));
        play(new AddModifier<Game>(WREN, "a ley line", 1, null, null, 60L));
        play(new AddEffect<Game>("A ward", 60L));
        play(new PassTime<Game>(60));
        assertThat(log())
                .endsWith(
                        "Wren is no longer blinded.",
                        "Wren's +1 from a ley line ends.",
                        "Wren's Blast ends.",
                        "The effect of A ward ends.");
    }

    @Test
    void removingACasterEndsTheirSpellsAndHoldsNothingUp() {
        casts(WREN, "grip", 9);
        nextRound();
        play(new RemoveCharacter<Game>(WREN));
        assertThat(inEffect()).isEmpty();
        nextRound();
    }
}
