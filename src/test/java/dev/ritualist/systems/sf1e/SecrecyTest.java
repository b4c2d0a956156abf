package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.systems.sf1e.begin.BeginRitual;
import dev.ritualist.systems.sf1e.game.Dcs;
import dev.ritualist.systems.sf1e.gm.ChangeDc;
import dev.ritualist.systems.sf1e.step.StepCommand;
import dev.ritualist.table.Submission;
import java.util.List;
import org.junit.jupiter.api.Test;

class SecrecyTest extends AtTheTable {
    @Test
    void noHiddenDcOrChanceReachesAPlayer() {
        houseRule("hideDcs", true);
        gather();
        StringBuilder seen = new StringBuilder(table.preview(lia.seat(), BeginRitual.of(WARD, 2, "lia", List.of()))
                .toString());
        lia.begins(2, ari, bo, cy);
        gm(new ChangeDc(Dcs.Kind.SKILL, 137));
        seen.append(table.view(bo.seat()));
        lia.preparesTheArea(d20(2));
        seen.append(table.view(ari.seat()));
        ari.salvages(d20(2));
        seen.append(table.log(ari.seat()));
        assertThat(seen).doesNotContain("137", "142", "DC ", "%", "Dcs[").doesNotContainPattern("chance=\\d");
        assertThat(table.log(GM)).contains("The GM sets the skill DC to 137.");
    }

    @Test
    void aSecretRollShowsOnlyWhatCameOfIt() {
        at(S3);
        table.dice.clear();
        table.dice.willShow(8, 3, 5, 7, 9);
        table.send(GM, new Submission(new StepCommand.InvokeEntity("lia"), null, null, true));
        assertThat(table.log(ari.seat()))
                .containsSubsequence(
                        "Lia attempts Invoke Entity, rolled in secret.",
                        "The ritual lashes out, rolled in secret.",
                        "Lia takes fire damage.");
    }
}
