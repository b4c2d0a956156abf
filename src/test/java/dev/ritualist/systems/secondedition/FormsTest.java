package dev.ritualist.systems.secondedition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.systems.secondedition.casting.CastSpell;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.Quoted;
import dev.ritualist.systems.secondedition.points.HoldSpell;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What a page needs to draw its forms. */
class FormsTest {
    private final Play2e play = Play2e.points().spell("Storm", 3, "").caster("lia", "wizard", 5, "storm", "");

    @Test
    void aHeightenedLineEndsItsNumbersBeforeItsWordsBegin() {
        Play2e play = Play2e.slots().spell("Ray", 1, "heightening:[{rank:3,range:'60 feet',text:'It glows.'}]");

        assertThat(play.part("library/spell/ray").path("entries").findValuesAsText("text"))
                .contains("60 feet. It glows.");
    }

    @Test
    void holdingIsPricedForThePointsChosen() {
        play.casts("lia", "storm", "points:1");
        assertThat(quote(new HoldSpell("lia", 0, Map.of())))
                .isEqualTo(new Quoted.Quote("1 action · 0 spell points", null));
        assertThat(quote(new HoldSpell("lia", 2, Map.of())))
                .isEqualTo(new Quoted.Quote("1 action · 2 spell points", null));
        assertThat(quote(new HoldSpell("lia", 3, Map.of()))).isNull();
    }

    @Test
    void aCastWarnsOnceItWouldBeLeftOpenWithNoActionToHoldIt() {
        play.gm("startEncounter", "order:['lia']").does("lia", "takeAction", "actions:1");
        assertThat(quote(CastSpell.suggested(play.game(), "lia", "storm", false)))
                .extracting("stakes")
                .isNull();
        assertThat(quote(CastSpell.suggested(play.game(), "lia", "storm", true)))
                .extracting("stakes")
                .asString()
                .contains("will be lost");
    }

    @Test
    void aPlayerSeesTheStarterSpellsButNotWhatTheGmHasWrittenOrChanged() {
        play.spell("Doom", 9, "").spell("Fear", 4, "");
        assertThat(play.table.view(play.table.seatOf("lia")))
                .containsKeys("library/spell/fireball", "library/spell/storm")
                .doesNotContainKeys("library/spell/doom", "library/spell/fear");
    }

    private @Nullable Object quote(Move move) {
        return play.table.preview(play.table.seatOf("lia"), move).preview().detail();
    }
}
