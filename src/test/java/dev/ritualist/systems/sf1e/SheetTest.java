package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.systems.sf1e.party.Knowledge;
import dev.ritualist.systems.sf1e.sheet.CharacterSheet.PoolEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SheetTest extends AtTheTable {
    @Test
    void bonusesRunFromMinusFiftyToAHundred() {
        lia.sheet.skill("bluff", -50, 0);
        lia.sheet.skill("professionCook", 100, 1);
        gather();
        Player dee = new Player(this, new Sheets("Dee", 0, 0, 101, 0, 1, 1, 1));
        assertThat(refusal(dee)).isEqualTo("The Fortitude bonus must be from -50 to 100, not 101.");
    }

    @Test
    void aPoolIsNeitherNegativeNorOverfull() {
        lia.sheet.hp = new PoolEntry(-1, 30);
        ari.sheet.stamina = new PoolEntry(26, 25);
        assertThat(refusal(lia)).startsWith("Current HP");
        assertThat(refusal(ari)).startsWith("Current Stamina");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 7})
    void aRitualsLevelIsFromOneToSix(int level) {
        lia.sheet.knows(level, null);
        assertThat(refusal(lia)).contains("from 1 to 6");
    }

    @Test
    void aMisspeltSkillOrRitualIsPointedOut() {
        lia.sheet.skill("Life Science", 1, 1);
        ari.sheet.rituals.put("Summon Elemental", new Knowledge(1, null));
        assertThat(refusal(lia)).contains("lifeScience");
        assertThat(refusal(ari)).contains("summon-elemental");
    }

    private String refusal(Player player) {
        return refused("invalid", () -> table.seat(player.sheet.written()));
    }
}
