package dev.ritualist.systems.sf1e.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RitualLimitsTest {
    private static final Step GATHER = step(StepAction.GATHER_POWER, List.of("mysticism"), null);
    private static final Step.Cost ITEMS = new Step.Cost(0, true, null, null);
    private static final List<Ritual.Script> SCRIPTS = List.of(script(2, null));

    @Test
    void acceptsAPlainRitual() {
        assertThat(RitualLimits.check(ritual(
                        "Ward",
                        List.of(script(1, null), script(2, "primary"), script(2, "secondary")),
                        Assistants.ANY,
                        6)))
                .isEmpty();
    }

    @Test
    void refusesBadEntries() {
        assertRefused(ritual("?!", SCRIPTS, Assistants.ANY, 6), "a letter or a digit");
        assertRefused(ritual("W".repeat(81), SCRIPTS, Assistants.ANY, 6), "at most 80");
        assertRefused(ritual("Ward", SCRIPTS, Assistants.ANY, 0), "round length");
        assertRefused(ritual("Ward", SCRIPTS, Assistants.ANY, Long.MAX_VALUE), "round length");
        assertRefused(ritual("Ward", SCRIPTS, new Assistants(3, 2, false), 6), "more assistants than it allows");
        assertRefused(ritual("Ward", SCRIPTS, new Assistants(-1, null, false), 6), "not -1");
        assertRefused(ritual("Ward", SCRIPTS, new Assistants(0, null, true), 6), "need a number");
    }

    @Test
    void refusesBadScripts() {
        assertScriptsRefused("number of scripts");
        assertScriptsRefused("from 1 to 6, not 7", script(7, null));
        assertScriptsRefused("more than one script", script(2, null), script(2, null));
        assertScriptsRefused("more than one script", script(2, "primary"), script(2, null));
        assertScriptsRefused("lowest level up", script(3, null), script(2, null));
        assertScriptsRefused("variant", script(2, "tertiary"));
        assertScriptsRefused("number of steps", new Ritual.Script(2, null, List.of()));
        assertScriptsRefused("number of steps", new Ritual.Script(2, null, Collections.nCopies(21, GATHER)));
    }

    @Test
    void refusesAStepThatCannotBePlayed() {
        assertStepRefused(
                step(StepAction.GATHER_POWER, List.of(), null), "Step 2 at level 2: Gather Power needs a skill");
        assertStepRefused(step(StepAction.GATHER_POWER, List.of("hacking"), null), "\"hacking\" is not a skill");
        assertStepRefused(step(StepAction.GATHER_POWER, List.of("professional"), null), "is not a skill");
        assertStepRefused(step(StepAction.GATHER_POWER, List.of("will", "reflex"), null), "one save");
        assertStepRefused(step(StepAction.GATHER_POWER, List.of("bluff", "bluff"), null), "each skill once");
        assertStepRefused(step(StepAction.SACRIFICE, List.of(), null), "needs a cost");
        assertStepRefused(step(StepAction.SACRIFICE, List.of(), new Step.Cost(0, false, null, null)), "A cost needs");
        assertStepRefused(step(StepAction.SACRIFICE, List.of(), new Step.Cost(0, true, -5L, null)), "price in credits");
        assertStepRefused(step(StepAction.PREPARE_THE_AREA, List.of("mysticism"), ITEMS), "either a roll or a cost");
        assertStepRefused(step(StepAction.CUSTOM_ACTION, List.of("will"), null), "needs a name");
        assertStepRefused(
                new Step(
                        StepAction.SACRIFICE,
                        null,
                        List.of(),
                        true,
                        null,
                        List.of(),
                        Step.OnMiss.CONTINUE,
                        ITEMS,
                        null,
                        null,
                        false),
                "cannot be missed");
    }

    private static void assertStepRefused(Step step, String words) {
        assertScriptsRefused(words, new Ritual.Script(2, null, List.of(GATHER, step)));
    }

    private static void assertScriptsRefused(String words, Ritual.Script... scripts) {
        assertRefused(ritual("Ward", List.of(scripts), Assistants.ANY, 6), words);
    }

    private static void assertRefused(Ritual ritual, String words) {
        assertThat(RitualLimits.check(ritual).orElseThrow().message()).contains(words);
    }

    private static Ritual ritual(String name, List<Ritual.Script> scripts, Assistants assistants, long round) {
        return new Ritual(name, null, scripts, assistants, round, "", null, List.of(), Map.of(), false);
    }

    private static Ritual.Script script(int level, String variant) {
        return new Ritual.Script(level, variant, List.of(GATHER));
    }

    private static Step step(StepAction action, List<String> checks, Step.Cost cost) {
        return new Step(action, null, checks, false, null, List.of(), Step.OnMiss.CONTINUE, cost, null, null, false);
    }
}
