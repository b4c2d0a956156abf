package dev.ritualist.systems.shadowdark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.systems.shadowdark.cast.CastSpell;
import dev.ritualist.systems.shadowdark.cast.RollSave;
import dev.ritualist.table.Submission;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class SavesTest extends AtTheTable {
    private String saves(int face, @Nullable Integer dc) {
        play(new RollSave(latest().id(), "The ogre", 2, dc), face);
        return log().get(log().size() - 1);
    }

    @Test
    void aSaveIsAgainstTheCastingTotalAndATieResists() {
        casts(WREN, "grip", 14);
        assertThat(saves(15, null)).contains("= 17 vs DC 17, a success. They resist it");
        assertThat(saves(14, null)).contains("= 16 vs DC 17, a miss. It has its full effect.");
    }

    @Test
    void theOriginalCastSetsTheDcAndNoFaceOfTheSaveIsSpecial() {
        casts(WREN, "grip", 20);
        focuses(WREN, 9);
        assertThat(saves(20, null)).contains("= 22 vs DC 23, a miss.");
        assertThat(saves(1, 3)).contains("= 3 vs DC 3, a success.");
    }

    @Test
    void aSpellThatAllowsNoSaveGetsOneOnlyWithTheGmsDc() {
        casts(WREN, "step", 14);
        refused("no-save", new RollSave(latest().id(), "The ogre", 2, null));
        assertThat(saves(10, 12)).contains("vs DC 12");
    }

    @Test
    void withTheSettingOffASaveUsesTheSpellsOwnDcOrTheGms() {
        houseRule("savesAgainstCastingRoll", false);
        casts(WREN, "grip", 14);
        refused("no-save", new RollSave(latest().id(), "The ogre", 2, null));
        assertThat(saves(10, 15)).contains("vs DC 15");
        edit(WREN, "'spells':[{'name':'Web','saveDc':9}]");
        casts(WREN, "web", 14);
        assertThat(saves(10, null)).contains("vs DC 9");
    }

    @Test
    void playersAreNotShownTheTotalOfASecretCast() {
        table.dice.willShow(14);
        table.send(GM, new Submission(new CastSpell(WREN, "grip"), null, null, true));
        assertThat(json(table.view(GM).get("magic"))).contains("\"saveDc\":17");
        assertThat(json(table.view(table.seatOf(WREN))) + table.log(table.seatOf(WREN)))
                .doesNotContain("17");
    }
}
