package dev.ritualist.systems.shadowdark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Pool;
import dev.ritualist.systems.shadowdark.cast.CastSpell;
import dev.ritualist.systems.shadowdark.turn.Pass;
import dev.ritualist.systems.shadowdark.turn.Rest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CastingTest extends AtTheTable {
    @Test
    void aTotalEqualToTheDcWorksAndTheSpellCanBeCastAgain() {
        casts(WREN, "step", 9);
        assertThat(log()).contains("Wren casts Step: 1d20 (9) + 3 Intelligence = 12 vs DC 12, a success.");
        casts(WREN, "step", 9);
        assertThat(inEffect()).containsExactly("Step");
    }

    @Test
    void aMissLocksOnlyThatSpellUntilARestIsCompleted() {
        casts(WREN, "step", 8);
        assertThat(inEffect()).isEmpty();
        assertThat(mishaps()).isEmpty();
        assertThat(refused("spell-lost", new CastSpell(WREN, "step"))).isEqualTo("Step is lost until a rest.");
        casts(WREN, "spark", 8);
        assertThat(inEffect()).containsExactly("Spark");

        play(new Rest(null, true));
        assertThat(state(WREN, "step")).isEqualTo(UNTIL_REST);
        rest();
        assertThat(state(WREN, "step")).isEqualTo(READY);
    }

    @Test
    void aRestHelpsOnlyThoseWhoTakeIt() {
        casts(WREN, "step", 2);
        casts(PIET, "bless", 2);
        hurt(PIET, 5);
        play(new Rest(List.of(PIET), false));
        assertThat(state(WREN, "step")).isEqualTo(UNTIL_REST);
        assertThat(state(PIET, "bless")).isEqualTo(READY);
        assertThat(game().member(PIET).hp()).isEqualTo(Pool.full(20));
        assertThat(game().clock()).isEqualTo(8 * GameTime.HOUR);
    }

    @ParameterizedTest
    @CsvSource({
        "wizard, Intelligence +1",
        "priest, Wisdom +2",
        "Seer, Wisdom +2",
        "witch, Charisma +3",
        "Knight of St. Ydris, Charisma +3"
    })
    void eachClassCastsWithItsOwnAbility(String className, String bonus) {
        seat(
                "{'name':'Cal','className':'%s','abilities':{'intelligence':1,'wisdom':2,'charisma':3},'spells':[{'name':'Light'}]}"
                        .formatted(className));
        assertThat(choice(new CastSpell("cal", "light")).detail()).isEqualTo(bonus + " vs DC 11");
    }

    @Test
    void castingNeedsTheTalentTheSpellAndACasterOnTheirFeet() {
        seat("{'name':'Fay','className':'fighter','spells':[{'name':'Sleep','source':'scroll'}]}");
        refused("no-talent", new CastSpell("fay", "scroll-of-sleep"));
        refused("unknown-spell", new CastSpell(WREN, "bless"));
        hurt(WREN, 30);
        refused("cannot-act", new CastSpell(WREN, "step"));
    }

    @Test
    void aTalentAddsItsBonusOrKeepsTheBetterOfTwoDice() {
        edit(WREN, "'castingBonus':1,'spells':[{'name':'Step','tier':2,'advantage':true}]");
        assertThat(choice(new CastSpell(WREN, "step")).chance()).isEqualTo(0.8775);
        casts(WREN, "step", 1, 8);
        assertThat(log())
                .contains(
                        "Wren casts Step: 2d20 (1, 8) keeping 8 + 3 Intelligence + 1 talents = 12 vs DC 12, a success.");
    }

    @Test
    void inARoundCastingTakesTheCastersOneAction() {
        nextRound();
        casts(WREN, "step", 9);
        refused("already-acted", new CastSpell(WREN, "spark"));
        assertThat(waiting().characters()).containsExactly(PIET);
        play(new Pass(PIET));
        assertThat(waiting().gm()).isTrue();
        nextRound();
        casts(WREN, "spark", 9);
    }

    @Test
    void aSpellOfThreeRoundsEndsAsTheFourthBegins() {
        nextRound();
        casts(WREN, "blast", 9, 3, 4);
        nextRound();
        nextRound();
        assertThat(inEffect()).containsExactly("Blast");
        nextRound();
        assertThat(inEffect()).isEmpty();
    }

    @Test
    void cureWoundsGainsADieForEveryTwoLevels() {
        casts(PIET, "cure-wounds", 9, 1, 2, 3);
        assertThat(number("healing")).isEqualTo(6);
    }
}
