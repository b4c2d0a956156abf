package dev.ritualist.systems.sf1e.statblock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.GameTime;
import dev.ritualist.systems.sf1e.script.Assistants;
import dev.ritualist.systems.sf1e.script.Ritual;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PublishedTest {
    private static final String OPEN = "Open the Way fortitude damage=untyped FAILURE";
    private static final String ITEMS = "Sacrifice cost=0/true/null/null";

    @Test
    void shipsEightInOrder() {
        assertThat(Published.RITUALS.keySet())
                .containsExactly(
                        "commune",
                        "consecrate-place",
                        "ftl-communication",
                        "gate",
                        "heartbond",
                        "panopticon",
                        "reincarnation",
                        "summon-elemental");
        assertThat(Published.RITUALS.values()).allSatisfy(ritual -> {
            assertThat(ritual.description()).isNotBlank();
            assertThat(ritual.summons()).isEqualTo(ritual.id().equals("summon-elemental"));
            assertThat(ritual.scripts()).hasSize(ritual.summons() ? 6 : 1);
            assertThat(ritual.lastsSeconds())
                    .isEqualTo(Set.of("consecrate-place", "panopticon").contains(ritual.id()) ? GameTime.YEAR : null);
        });
    }

    @Test
    void commune() {
        assertScript(
                "commune",
                5,
                new Assistants(3, null, false),
                GameTime.HOUR,
                "Prepare the Area mysticism FAILURE",
                "Sacrifice cost=1/false/null/null",
                "Invoke Entity will fatigued=null RETRY",
                "Sacrifice cost=0/true/1000/null");
    }

    @Test
    void consecratePlace() {
        assertScript(
                "consecrate-place",
                2,
                Assistants.ANY,
                GameTime.DAY,
                "Sacrifice cost=0/true/2000/incense and offerings",
                "Prepare the Area mysticism RETRY",
                "Invoke Entity will damage=untyped FAILURE");
    }

    @Test
    void ftlCommunication() {
        assertScript(
                "ftl-communication",
                4,
                Assistants.NONE,
                GameTime.MINUTE,
                "Open the Way computers dazed=60 FAILURE",
                "Shape Power mysticism damage=electricity RETRY",
                "Speak the Name will dazed=60",
                "Release Power computers FAILURE");
    }

    @Test
    void gate() {
        assertScript(
                "gate",
                6,
                Assistants.ANY,
                GameTime.DAY,
                "Prepare the Area engineering mysticism FAILURE",
                "Gather Power mysticism dazed=3600 FAILURE",
                "Shape Power engineering mysticism fatigued=null RETRY",
                "Release Power mysticism damage=electricity RETRY",
                "Open the Way will note=the gate opens to a random location for a random duration, both determined by the GM");
    }

    @Test
    void heartbond() {
        assertScript(
                "heartbond",
                1,
                Assistants.NONE,
                GameTime.HOUR,
                "Speak the Name names=the names of the two individuals being bonded");
    }

    @Test
    void panopticon() {
        assertScript(
                "panopticon",
                3,
                Assistants.NONE,
                GameTime.HOUR,
                "Prepare the Area cost=0/true/null/null",
                "Gather Power computers fatigued=null RETRY",
                "Open the Way will damage=electricity FAILURE");
    }

    @Test
    void reincarnation() {
        assertScript(
                "reincarnation",
                4,
                Assistants.ANY,
                GameTime.HOUR,
                "Prepare the Area mysticism FAILURE",
                "Invoke Entity will damage=untyped FAILURE",
                "Sacrifice cost=1/true/null/null",
                "Speak the Name names=the individual being reincarnated");
    }

    @Test
    void summonElemental() {
        String id = "summon-elemental";
        Assistants perLevel = new Assistants(0, 1, true);
        for (int higher = 0; higher <= 1; higher++) {
            assertScript(id, 1 + higher, perLevel, 600, OPEN);
            assertScript(id, 3 + higher, perLevel, 600, ITEMS, OPEN);
            assertScript(id, 5 + higher, perLevel, 600, ITEMS, "Gather Power mysticism damage=untyped RETRY", OPEN);
        }
        Ritual ritual = Published.RITUALS.get(id);
        assertThat(ritual.damageTypes())
                .isEqualTo(Map.of("air", "electricity", "earth", "bludgeoning", "fire", "fire", "water", "cold"));
        assertThat(ritual.optionalSteps())
                .extracting(optional -> optional.first() + " " + Blocks.facts(optional.step()))
                .containsExactly(
                        "true Prepare the Area mysticism note=the elemental is not confined, and nobody has the +4 to Diplomacy and Intimidate against it",
                        "false Speak the Name names=the particular elemental to call");
    }

    private static void assertScript(String id, int level, Assistants assistants, long round, String... steps) {
        Ritual ritual = Published.RITUALS.get(id);
        assertThat(ritual.assistants()).isEqualTo(assistants);
        assertThat(ritual.roundSeconds()).isEqualTo(round);
        assertThat(ritual.scripts())
                .filteredOn(script -> script.level() == level)
                .extracting(script -> Blocks.facts(script.steps()))
                .containsExactly(List.of(steps));
    }
}
